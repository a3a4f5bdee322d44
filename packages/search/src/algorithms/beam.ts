import { run } from "../drivers/run.js";
import { BigMap } from "../internal/big-map.js";
import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { numberOption } from "../internal/options.js";
import { limitReason } from "../internal/reasons.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem, Key } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { Budget, Ending, Search, SearchOptions } from "../search.js";

/** What `beam` takes beyond the common options. */
export interface BeamOptions {
  /** How many states are kept at each depth. Defaults to 1,000. */
  width?: number | undefined;
}

interface Candidate<S, M> {
  parent: number;
  move: M | undefined;
  state: S;
  cost: number;
  estimate: number;
  key: Key;
  /** Lower is better. */
  rank: number;
}

/** Successors wait as candidates, and only the best become nodes, so memory grows by the width at each depth. */
class Beam<S, M> extends TreeSearch<S, M> {
  readonly #width: number;
  readonly #candidates: Candidate<S, M>[] = [];
  readonly #slots: BigMap<number> = new BigMap();
  readonly #worstFirst: Heap = new Heap();
  /** The nodes of this depth that are still to be expanded, the best last. */
  readonly #layer: number[] = [];
  #isChoosing = true;
  /** The least that a way could cost through this depth's nodes, and through those cut for the width. */
  #layerFloor = Infinity;
  #cutFloor = Infinity;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M> & BeamOptions) {
    // A workspace makes nodes at once, with no stage as a candidate.
    super(problem, { ...options, workspace: undefined }, true);
    this.#width = Math.floor(numberOption("width", options.width, 1000, 1));
    this.plant();
  }

  advance(budget: Budget): Ending | undefined {
    for (;;) {
      if (this.#isChoosing) {
        while (this.#worstFirst.size) {
          if (this.expanded > 0 && !budget.spend()) return undefined;
          this.#promote();
        }
        if (this.bestCost < Infinity || this.#layer.length === 0) return this.#ending();
        this.#closeLayer();
      }
      while (this.#layer.length) {
        if (!budget.spend() || !this.expand(this.#layer.pop()!, budget)) return undefined;
      }
      this.#isChoosing = true;
    }
  }

  protected override keep(
    parent: number,
    move: M | undefined,
    state: S,
    cost: number,
    estimate: number,
    key: Key,
  ): void {
    let slot = this.#slots.get(key);
    if (slot !== undefined && !exceeds(this.#candidates[slot]!.cost, cost)) return;
    // A goal outranks everything, whatever its estimate.
    const rank = this.problem.isGoal(state) ? -Infinity : cost + estimate;
    const isNew = slot === undefined;
    if (isNew && this.#worstFirst.size === this.#width) {
      slot = this.#worstSlot();
      const worst = this.#candidates[slot]!;
      const loses = rank >= worst.rank;
      const floor = loses ? this.floor(cost, estimate) : this.floor(worst.cost, worst.estimate);
      this.#cutFloor = Math.min(this.#cutFloor, floor);
      if (loses) return;
      this.#slots.delete(worst.key);
      this.#worstFirst.pop();
    }
    if (slot === undefined) {
      slot = this.#worstFirst.size;
      this.stored++;
    }
    this.#slots.set(key, slot);
    this.#candidates[slot] = { parent, move, state, cost, estimate, key, rank };
    if (isNew) this.#worstFirst.push(slot, -rank, -estimate);
  }

  open(node: number): void {
    this.#layer.push(node);
    this.#layerFloor = Math.min(
      this.#layerFloor,
      this.floor(this.tree.costs[node]!, this.tree.estimates[node]!),
    );
  }

  /** A candidate that became cheaper is put in its place only here, once it seems to be the worst. */
  #worstSlot(): number {
    for (;;) {
      const slot = this.#worstFirst.top;
      const { rank, estimate } = this.#candidates[slot]!;
      if (this.#worstFirst.priority === -rank) return slot;
      this.#worstFirst.pop();
      this.#worstFirst.push(slot, -rank, -estimate);
    }
  }

  /** Makes a node of the worst remaining candidate. */
  #promote(): void {
    const { parent, move, state, cost, estimate, key, rank } = this.#candidates[this.#worstSlot()]!;
    this.#worstFirst.pop();
    this.stored--;
    this.#slots.delete(key);
    super.keep(parent, move, state, cost, estimate, key, this.nodes.get(key));
    if (rank === -Infinity && cost < this.bestCost) this.solvedAt(this.tree.count - 1);
  }

  #closeLayer(): void {
    this.prove(Math.min(this.#layerFloor, this.#cutFloor));
    this.#layerFloor = Infinity;
    this.#isChoosing = false;
  }

  #ending(): Ending {
    this.#closeLayer();
    if (this.bestCost < Infinity) return { status: "solved" };
    if (this.#cutFloor === Infinity) return this.exhausted();
    return { status: "stopped", reason: limitReason("width", this.#width, " states") };
  }
}

export function beamSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & BeamOptions = {},
): Search<S, M> {
  return new Beam(problem, options);
}

/** Beam search: goes depth by depth, and keeps the `width` states of least cost plus estimate. It can miss every way. */
export function beam<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & BeamOptions,
): SearchResult<S, M> {
  return run(beamSearch(problem, options));
}
