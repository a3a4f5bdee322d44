import { run } from "../drivers/run.js";
import { BigMap } from "../internal/big-map.js";
import { checkArguments, checkKey, estimateOf, keyOf } from "../internal/checks.js";
import { exceeds } from "../internal/costs.js";
import { Heap } from "../internal/heap.js";
import { numberOption } from "../internal/options.js";
import { limitReason } from "../internal/reasons.js";
import { TreeSearch } from "../internal/tree-search.js";
import type { GraphProblem, Key, Problem } from "../problem.js";
import type { SearchResult } from "../result.js";
import type { AlgorithmOptions, Budget, Ending, Search, SearchOptions } from "../search.js";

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
  /** The least that a path could cost through this depth's nodes, and through those cut for the width. */
  #layerBound = Infinity;
  #cutBound = Infinity;

  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M> & Pick<AlgorithmOptions, "width">) {
    super(problem, options, { reopens: true });
    this.#width = Math.floor(numberOption("width", options.width, 1000, 1));
  }

  protected search(budget: Budget): Ending | undefined {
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
        if (!budget.spend()) return undefined;
        const node = this.#layer.pop()!;
        if (!this.expand(node, this.tree.costOf(node), budget)) return undefined;
      }
      this.#isChoosing = true;
    }
  }

  protected reach(state: S, parent: number, move: M | undefined, cost: number): void {
    const known = this.nodeOf(state);
    if (known >= 0 && !this.isCheaper(cost, known, state)) return;
    const estimate = known >= 0 ? this.tree.estimateOf(known) : estimateOf(this.heuristic, state);
    if (!this.accepts(cost, estimate)) return;
    const key = keyOf(this.problem as Problem<S, M>, state);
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
    const { parent, move, state, cost, estimate, key, rank } = this.#candidates[this.#worstSlot()]!;
    this.#worstFirst.pop();
    this.stored--;
    this.#slots.delete(key);
    const node = this.record(this.nodeOf(state), state, parent, move, cost, estimate);
    this.#layer.push(node);
    this.#layerBound = Math.min(this.#layerBound, this.lowerBoundOf(cost, estimate));
    if (rank !== -Infinity || cost >= this.bestCost) return;
    this.best = node;
    this.bestCost = cost;
  }

  #closeLayer(): void {
    this.prove(Math.min(this.#layerBound, this.#cutBound));
    this.#layerBound = Infinity;
    this.#isChoosing = false;
  }

  #ending(): Ending {
    this.#closeLayer();
    if (this.bestCost < Infinity) return this.solvedAt(this.best);
    if (this.#cutBound === Infinity) return this.exhausted();
    return { status: "stopped", reason: limitReason("width", this.#width, " states") };
  }
}

export function beamSearch<S, M = number>(
  problem: GraphProblem<S, M>,
  options: SearchOptions<S, M> & Pick<AlgorithmOptions, "width"> = {},
): Search<S, M> {
  checkArguments(problem, options);
  return new Beam(problem, options).addStartNodes();
}

/** Beam search: goes depth by depth, and keeps the `width` states of least cost plus estimate. It can miss every path. */
export function beam<S, M = number>(
  problem: GraphProblem<S, M>,
  options?: SearchOptions<S, M> & Pick<AlgorithmOptions, "width">,
): SearchResult<S, M> {
  return run(beamSearch(problem, options));
}
