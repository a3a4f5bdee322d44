import type { GraphProblem, Key, NumberedProblem, Problem, Visit } from "../problem.js";
import type { Way } from "../result.js";
import type { Budget, Ending, SearchOptions } from "../search.js";
import type { Lender } from "../workspace.js";
import { BaseSearch } from "./base-search.js";
import { checkEstimate, checkState, checkSuccessor, isNumbered, keyOf } from "./callbacks.js";
import { checkCost, exceeds } from "./costs.js";
import type { Lease } from "./lease.js";
import { NodeIndex } from "./node-index.js";
import { Tree } from "./tree.js";

/** A search that remembers the states it has reached. What is not protected is also for a workspace's `Lease`. */
export abstract class TreeSearch<S, M> extends BaseSearch<S, M> {
  declare readonly problem: GraphProblem<S, M>;
  declare readonly reopens: boolean;
  /** The node of the solution or, while there is none, the most promising one. */
  best = 0;
  declare protected readonly tree: Tree<S, M>;
  /** The cheapest node of each state. */
  declare protected readonly nodes: Pick<NodeIndex, "get" | "add">;
  declare protected readonly lease: Lease<S, M> | undefined;
  readonly #visit: Visit<M> | undefined;
  #node = 0;

  /** With `reopens`, a cheaper way to a known state is followed too. Under `maxCost` it always is. */
  constructor(problem: GraphProblem<S, M>, options: SearchOptions<S, M>, reopens: boolean) {
    super(problem, options);
    this.problem = problem;
    this.reopens = reopens || this.maxCost < Infinity;
    if (isNumbered(problem)) {
      for (const start of this.starts) checkState(start, problem.size);
      this.lease = (options.workspace as Lender | undefined)?.lend(this);
      this.#visit = (next, price, move = next as M) =>
        this.#follow(move, checkState(next, problem.size) as S, price);
    }
    this.tree = this.lease?.tree ?? new Tree();
    this.nodes = this.lease ?? new NodeIndex();
  }

  /** Takes a node that is new, or has become cheaper. */
  abstract open(node: number): void;

  way(node: number = this.best): Way<S, M> {
    const tree = this.tree;
    const moves: M[] = [];
    const states = [tree.count ? tree.states.get(node) : this.starts[0]!];
    for (; tree.count && tree.parents[node]! >= 0; node = tree.parents[node]!) {
      moves.push(tree.moves.get(node)!);
      states.push(tree.states.get(tree.parents[node]!));
    }
    return this.wayOf(moves.reverse(), states.reverse());
  }

  dispose(): void {
    this.lease?.end(this);
  }

  /** Begins a way at each start. */
  protected plant(): void {
    for (const start of this.starts) this.reach(-1, undefined, start, 0);
    this.proveLeastOpen();
  }

  /** Says whether the expansion is whole. If not, the time is up, and the search must return at once. */
  protected expand(node: number, budget: Budget): boolean {
    const { tree, problem } = this;
    const state = tree.states.get(node);
    const move = tree.moves.get(node);
    this.expanded++;
    this.#node = node;
    tree.isExpanded[node] = 1;
    this.onExpand?.({
      state,
      parent: tree.states.get(tree.parents[node]!),
      move,
      cost: tree.costs[node]!,
      estimate: tree.estimates[node]!,
    });
    if (this.#visit) {
      (problem as NumberedProblem<S, M>).visitSuccessors(
        state,
        this.lease?.visitFrom(node) ?? this.#visit,
        move,
      );
      return true;
    }
    for (const next of (problem as Problem<S, M>).successors(state, move)) {
      checkSuccessor(next);
      this.#follow(next.move, next.state, next.cost);
      if (budget.isOverdue?.()) return false;
    }
    return true;
  }

  /** Proves the least that a way through a waiting node can cost. It takes a look at every node. */
  protected proveLeastOpen(): void {
    const tree = this.tree;
    let least = this.leastDropped;
    for (let node = 0; node < tree.count; node++) {
      if (!tree.isExpanded[node])
        least = Math.min(least, this.floor(tree.costs[node]!, tree.estimates[node]!));
    }
    this.prove(least);
  }

  protected solvedAt(node: number): Ending {
    this.best = node;
    return this.solved(this.tree.costs[node]!);
  }

  /** Follows a way to a state, if that is worth it. Gives the state's node if not, because it is as cheap. */
  protected reach(parent: number, move: M | undefined, state: S, cost: number): number | undefined {
    const key = keyOf(this.problem as Problem<S, M>, state);
    const known = this.nodes.get(key);
    if (known !== undefined && !(this.reopens && exceeds(this.tree.costs[known]!, cost))) return known;
    const estimate =
      known === undefined
        ? checkEstimate(this.heuristic.estimate(state), this.heuristic)
        : this.tree.estimates[known]!;
    if (this.admits(cost, estimate)) this.keep(parent, move, state, cost, estimate, key, known);
    return undefined;
  }

  /** Records a way to a state, where `node` is the state's node so far. */
  protected keep(
    parent: number,
    move: M | undefined,
    state: S,
    cost: number,
    estimate: number,
    key: Key,
    node: number | undefined,
  ): void {
    const tree = this.tree;
    // An expanded node stays as it is, because the ways to its children run through it.
    if (node === undefined || tree.isExpanded[node]) {
      node = tree.add();
      this.nodes.add(key);
      this.stored++;
    }
    tree.costs[node] = cost;
    tree.estimates[node] = estimate;
    tree.parents[node] = parent;
    tree.states.set(node, state);
    tree.moves.set(node, move);
    if (this.promises(cost, estimate) && this.bestCost === Infinity) this.best = node;
    this.open(node);
  }

  #follow(move: M, state: S, price: number | undefined): void {
    this.generated++;
    this.reach(
      this.#node,
      move,
      state,
      this.tree.costs[this.#node]! + checkCost(price ?? 1, this.problem.unitCost),
    );
  }
}
