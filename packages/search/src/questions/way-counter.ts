import type { Resumable } from "../internal/base-search.js";

/** A move by which a node is reached as cheaply as it can be. `from` is -1 at a start. */
export interface Link<M> {
  from: number;
  move: M | undefined;
  /** Whether the move costs nothing. Only such moves can form a cycle. */
  isFree: boolean;
}

/** The paths without loops, as links that lead back from the goals to the starts. */
export interface Ways<M> {
  count: bigint;
  /** The links of each node on some path. A node comes after those that lead to it, cycles apart. */
  links: Map<number, readonly Link<M>[]>;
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

/** Counts the paths by a depth-first walk back from the goals. Gives `undefined` if it meets too many cycles. */
export function* countWays<M>(
  goals: readonly number[],
  linksTo: (node: number) => readonly Link<M>[],
  spend: () => boolean,
): Resumable<Ways<M> | undefined> {
  const links: Ways<M>["links"] = new Map();
  const frames = [frameOfGoals<M>(goals)];
  const onPath = new Set<number>();
  // The paths to a node when no cycle through it is partly used.
  const counts = new Map<number, Pick<Frame<M>, "count" | "metCycle">>();
  for (let cycleSteps = 0; cycleSteps <= MAX_CYCLE_STEPS; ) {
    const frame = frames.at(-1)!;
    const link = frame.links[frame.tried++];
    if (link) {
      while (!spend()) yield;
      const { from, isFree } = link;
      const known = counts.get(from);
      if (from < 0) frame.count++;
      else if (onPath.has(from)) frame.metCycle = true;
      else if (known && !(isFree && known.metCycle)) frame.count += known.count;
      else {
        onPath.add(from);
        frames.push(frameOf(from, links.get(from) ?? linksTo(from)));
      }
      continue;
    }
    const { node, count, metCycle } = frames.pop()!;
    const after = frames.at(-1);
    if (!after) return { count, links };
    onPath.delete(node);
    if (count) links.set(node, frame.links);
    after.count += count;
    // Behind a move that costs something, every node is cheaper than all on the path, and so cannot meet them.
    if (metCycle && after.links[after.tried - 1]!.isFree) {
      after.metCycle = true;
      cycleSteps++;
    } else {
      counts.set(node, { count, metCycle });
    }
  }
  return undefined;
}

/** The moves of each path. */
export function* eachWay<M>(goals: readonly number[], ways: Ways<M>): Generator<M[]> {
  const frames = [frameOfGoals<M>(goals)];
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
    } else if (ways.links.has(link.from) && !onPath.has(link.from)) {
      onPath.add(link.from);
      frames.push(frameOf(link.from, ways.links.get(link.from)!));
    }
  }
}

function frameOfGoals<M>(goals: readonly number[]): Frame<M> {
  const links = goals.map((from) => ({ from, move: undefined, isFree: false }));
  return frameOf<M>(-1, links);
}

function frameOf<M>(node: number, links: readonly Link<M>[]): Frame<M> {
  return { node, links, tried: 0, count: 0n, metCycle: false };
}
