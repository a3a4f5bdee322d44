import { run } from "../drivers/run.js";
import type { Resumable } from "../internal/base-search.js";
import { checkKey } from "../internal/checks.js";
import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { numberOption } from "../internal/options.js";
import { limitReason } from "../internal/reasons.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem, Key } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, SearchOptions } from "../search.js";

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
export class Beam<S, M> extends TreeSearch<S, M> {
  readonly #width: number = Math.floor(numberOption("width", this.options.width, 1000, 1));
  readonly #candidates: Candidate<S, M>[] = [];
  readonly #slots: Map<Key, number> = new Map();
  readonly #worstFirst: Heap = new Heap();
  /** The nodes of this depth that are still to be expanded, the best last. */
  readonly #layer: number[] = [];
  /** The least that a path could cost through a candidate that was cut for the width. */
  #cutBound = Infinity;

  protected *search(): Resumable {
    const layer = this.#layer;
    this.addStarts();
    while (this.#worstFirst.size) {
      while (this.#worstFirst.size) {
        while (this.expanded > 0 && !this.budget.spend()) yield;
        this.#promote();
      }
      this.prove(layer.reduce((least, node) => Math.min(least, this.lowerBoundAt(node)), this.#cutBound));
      if (this.bestCost < Infinity) return this.solvedAt(this.best);
      this.#slots.clear();
      for (const node of layer.splice(0).reverse()) {
        while (!this.budget.spend()) yield;
        while (!this.expand(node)) yield;
      }
    }
    if (this.#cutBound === Infinity) return this.exhausted();
    this.prove(this.#cutBound);
    return { status: "stopped", reason: limitReason("width", this.#width, " states") };
  }

  protected open(node: number): void {
    this.#layer.push(node);
  }

  /** Makes a path a candidate. If the beam is full, the worst one is cut. */
  protected override store(
    _known: number,
    state: S,
    parent: number,
    move: M | undefined,
    cost: number,
    estimate: number,
  ): void {
    const key = this.keyOf(state);
    checkKey(key);
    let slot = this.#slots.get(key);
    if (slot !== undefined && !exceeds(this.#candidates[slot]!.cost, cost)) return;
    // A goal outranks everything, whatever its estimate.
    const rank = this.isGoal(state) ? -Infinity : cost + estimate;
    const isNew = slot === undefined;
    if (isNew && this.#worstFirst.size === this.#width) {
      slot = this.#worstSlot();
      const worst = this.#candidates[slot]!;
      const loses = rank >= worst.rank;
      const bound = loses ? this.lowerBoundOf(cost, estimate) : this.lowerBoundOf(worst.cost, worst.estimate);
      this.#cutBound = Math.min(this.#cutBound, bound);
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
    const { parent, move, state, cost, estimate, rank } = this.#candidates[this.#worstSlot()]!;
    this.#worstFirst.pop();
    this.stored--;
    super.store(this.nodeOf(state), state, parent, move, cost, estimate);
    if (rank !== -Infinity || cost >= this.bestCost) return;
    this.best = this.#layer.at(-1)!;
    this.bestCost = cost;
  }
}

/** Beam search: goes depth by depth, and keeps the `width` states of least cost plus estimate. It can miss every path. */
export function beam<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "width">,
): SearchResult<S, M> {
  return run(new Beam(problem, options));
}
