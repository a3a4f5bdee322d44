import type { Budget } from "../search.js";

/** A move by which a node is reached as cheaply as it can be. `from` is -1 at a start. */
export interface Link<M> {
  from: number;
  move: M | undefined;
  /** Whether the move costs nothing. Only such moves can form a cycle. */
  isFree: boolean;
}

interface Frame<M> {
  node: number;
  links: readonly Link<M>[];
  tried: number;
  count: bigint;
  /** Whether the count depends on which nodes are on the path. */
  metCycle: boolean;
}

/** Counting the paths without loops through cycles takes exponential time, so it gives up after this many steps. */
export const MAX_CYCLE_STEPS = 2_000_000;

/** Counts and lists the paths without loops, by walking links back from the goals to the starts. */
export class WayCounter<M> {
  /** The nodes on some path, each after those that lead to it, cycles apart. */
  readonly onWays: Set<number> = new Set();
  readonly #linksTo: (node: number) => readonly Link<M>[];
  readonly #root: Frame<M>;
  readonly #frames: Frame<M>[];
  readonly #onPath: Set<number> = new Set();
  /** The paths to a node when no cycle through it is partly used. */
  readonly #counts: Map<number, Pick<Frame<M>, "count" | "metCycle">> = new Map();
  #cycleSteps = 0;

  constructor(goals: readonly number[], linksTo: (node: number) => readonly Link<M>[]) {
    this.#linksTo = linksTo;
    this.#root = frameOf<M>(
      -1,
      goals.map((from) => ({ from, move: undefined, isFree: false })),
    );
    this.#frames = [this.#root];
  }

  get count(): bigint {
    return this.#root.count;
  }

  advance(budget: Budget): "done" | "too-many-cycles" | undefined {
    for (;;) {
      const frame = this.#frames.at(-1)!;
      if (frame.tried < frame.links.length) {
        if (this.#cycleSteps > MAX_CYCLE_STEPS) return "too-many-cycles";
        if (!budget.spend()) return undefined;
        this.#follow(frame, frame.links[frame.tried++]!);
      } else if (frame === this.#root) {
        return "done";
      } else {
        this.#leave();
      }
    }
  }

  /** The moves of each path. The counting must be done. */
  *eachWay(): Generator<M[]> {
    const frames = [frameOf(-1, this.#root.links)];
    const onPath = new Set<number>();
    for (let frame = frames[0]; frame; frame = frames.at(-1)) {
      const link = frame.links[frame.tried++];
      if (!link) {
        onPath.delete(frames.pop()!.node);
      } else if (link.from < 0) {
        yield frames
          .slice(1, -1)
          .map(({ links, tried }) => links[tried - 1]!.move as M)
          .reverse();
      } else if (this.onWays.has(link.from) && !onPath.has(link.from)) {
        onPath.add(link.from);
        frames.push(frameOf(link.from, this.#linksTo(link.from)));
      }
    }
  }

  #follow(frame: Frame<M>, { from, isFree }: Link<M>): void {
    const known = this.#counts.get(from);
    if (from < 0) {
      frame.count++;
    } else if (this.#onPath.has(from)) {
      frame.metCycle = true;
    } else if (known && !(isFree && known.metCycle)) {
      frame.count += known.count;
    } else {
      this.#onPath.add(from);
      this.#frames.push(frameOf(from, this.#linksTo(from)));
    }
  }

  #leave(): void {
    const { node, count, metCycle } = this.#frames.pop()!;
    const after = this.#frames.at(-1)!;
    const { isFree } = after.links[after.tried - 1]!;
    this.#onPath.delete(node);
    if (count) this.onWays.add(node);
    // Behind a move that costs something, every node is cheaper than all on the path, and so cannot meet them.
    if (isFree && metCycle) {
      after.metCycle = true;
      this.#cycleSteps++;
    } else {
      this.#counts.set(node, { count, metCycle });
    }
    after.count += count;
  }
}

function frameOf<M>(node: number, links: readonly Link<M>[]): Frame<M> {
  return { node, links, tried: 0, count: 0n, metCycle: false };
}
