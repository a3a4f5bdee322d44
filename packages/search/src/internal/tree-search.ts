import { SearchError } from "../error.js";
import type { Key, Problem } from "../problem.js";
import type { Way } from "../result.js";
import type { Ending, SearchOptions } from "../search.js";
import { BaseSearch } from "./base-search.js";
import { estimateOf, keyOf } from "./callbacks.js";
import { checkCost, exceeds } from "./costs.js";
import { NodeIndex } from "./node-index.js";

/** A search that remembers the states it has reached. A node is an index into parallel arrays. */
export abstract class TreeSearch<S, M> extends BaseSearch<S, M> {
  declare protected readonly problem: Problem<S, M>;
  protected readonly states: S[] = [];
  protected readonly costs: number[] = [];
  protected readonly estimates: number[] = [];
  /** The cheapest node of each state. */
  protected readonly nodes: NodeIndex = new NodeIndex();
  readonly #moves: (M | undefined)[] = [];
  protected readonly parents: number[] = [];
  protected readonly isExpanded: boolean[] = [];
  readonly #reopens: boolean;
  #best = 0;

  /** With `reopens`, a cheaper way to a known state is followed too. Under `maxCost` it always is. */
  constructor(problem: Problem<S, M>, options: SearchOptions<S, M>, reopens: boolean) {
    super(options);
    if (!problem.successors) {
      throw new SearchError("bad-problem", { missing: "successors" }, "Give the problem successors(state).");
    }
    this.problem = problem;
    this.#reopens = reopens || this.maxCost < Infinity;
  }

  /** Takes a node that is new, or has become cheaper. */
  protected abstract open(node: number): void;

  way(node: number = this.#best): Way<S, M> {
    const state = this.states.length ? this.states[node]! : this.problem.start;
    const moves: M[] = [];
    for (; this.parents[node]! >= 0; node = this.parents[node]!) moves.push(this.#moves[node]!);
    return { moves: moves.reverse(), state };
  }

  /** Begins a way at `state`. */
  protected plant(state: S): void {
    this.#reach(-1, undefined, state, 0);
    this.prove(this.floor(0, this.estimates[0] ?? 0));
  }

  protected expand(node: number): void {
    const state = this.states[node]!;
    const cost = this.costs[node]!;
    const move = this.#moves[node];
    this.expanded++;
    this.isExpanded[node] = true;
    this.onExpand?.({
      state,
      parent: this.states[this.parents[node]!],
      move,
      cost,
      estimate: this.estimates[node]!,
    });
    for (const next of this.problem.successors(state, move)) {
      this.generated++;
      this.#reach(node, next.move, next.state, cost + checkCost(next.cost ?? 1, this.problem.unitCost));
    }
  }

  protected solvedAt(node: number): Ending {
    this.#best = node;
    return this.solved(this.costs[node]!);
  }

  /** Records a way to a state, where `known` is the state's node so far. */
  protected keep(
    parent: number,
    move: M | undefined,
    state: S,
    cost: number,
    estimate: number,
    key: Key,
    known: number | undefined,
  ): void {
    // An expanded node stays as it is, because the ways to its children run through it.
    const node = known === undefined || this.isExpanded[known] ? this.states.length : known;
    if (node !== known) {
      this.nodes.add(key);
      this.stored++;
    }
    this.states[node] = state;
    this.costs[node] = cost;
    this.estimates[node] = estimate;
    this.#moves[node] = move;
    this.parents[node] = parent;
    this.isExpanded[node] = false;
    if (this.bestCost === Infinity && this.promises(cost, estimate)) this.#best = node;
    this.open(node);
  }

  #reach(parent: number, move: M | undefined, state: S, cost: number): void {
    const key = keyOf(this.problem, state);
    const known = this.nodes.get(key);
    if (known !== undefined && !(this.#reopens && exceeds(this.costs[known]!, cost))) return;
    const estimate = known === undefined ? estimateOf(this.heuristic, state) : this.estimates[known]!;
    if (this.admits(cost, estimate)) this.keep(parent, move, state, cost, estimate, key, known);
  }
}
