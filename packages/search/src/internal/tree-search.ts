import type { GraphProblem, Key, NumberedProblem, Problem, Successor, Visit } from "../problem.js";
import type { Way } from "../result.js";
import type { Budget, Ending } from "../search.js";
import type { TreePool } from "../workspace.js";
import { type AllOptions, BaseSearch } from "./base-search.js";
import {
  checkCost,
  checkState,
  checkSuccessors,
  checkVisited,
  estimateOf,
  isNumbered,
  keyOf,
  stepCostOf,
} from "./checks.js";
import { exceeds } from "./costs.js";
import { Tree } from "./tree.js";

/** A numbered state takes about 30 bytes outside the JavaScript heap. The largest grid has 2²⁶ cells. */
const NUMBERED_MAX_STORED = 100_000_000;

// Without a workspace, numbered states begin in a hash table, so that a short search costs little. They move to a flat
// table once it would be well used or, if it is small, as soon as the search proves not to be short.
const STATES_PER_NODE = 128;
const SMALL_TABLE = 2 ** 22;
const SHORT_SEARCH = 200;

/**
 * A search that remembers the states it has reached, in either form of problem. An algorithm is told of each new or
 * cheaper path in `open`, and chooses the node to `expand` next.
 */
export abstract class TreeSearch<S, M> extends BaseSearch<S, M> {
  defaultMaxStored: number | undefined;
  readonly tree: Tree<S, M>;
  /** Whether a cheaper path to a known state is followed too. */
  protected reopens = true;
  /** Whether the tree stores the nodes' costs. */
  protected keepsCosts = true;
  /** Whether more than one path to a state counts. Then `reach` sees each, and the problem is not told the last move. */
  protected seesEveryPath = false;
  /** The node of the solution or, while there is none, of the best partial path. */
  protected best = 0;
  /** The node that is being expanded, its cost, and its successors that have yet to be followed. */
  #parent = -1;
  #parentCost = 0;
  #remaining: Iterator<Successor<S, M>> | undefined;
  /** The number of states if they are numbered, and else 0. */
  readonly #size: number = 0;
  readonly #leastStepCost: number = this.problem.unitCost ? 1 : 0;
  #pool: TreePool | undefined;

  constructor(problem: GraphProblem<S, M>, options?: AllOptions<S, M>, hasGoal?: boolean) {
    super(problem, options, hasGoal);
    if (isNumbered(problem)) {
      for (const start of this.starts) checkState(start, problem.size);
      this.defaultMaxStored = NUMBERED_MAX_STORED;
      this.#size = problem.size;
      this.#pool = options?.workspace as TreePool | undefined;
    }
    this.tree = this.#pool?.take(this.#size) ?? new Tree(this.#size > 0 || !(problem as Problem<S, M>).key);
  }

  /** Puts a node among those that wait to be expanded. It may be there already, with a dearer path. */
  protected abstract open(node: number, cost: number, estimate: number): void;

  /** Whether a node waits to be expanded. */
  protected isOpen(node: number): boolean {
    return this.tree.frontier.has(node);
  }

  protected costOf(node: number): number {
    return this.tree.costs.get(node);
  }

  way(node: number = this.best): Way<S, M> {
    const { count, states, moves } = this.tree;
    if (!count) return this.wayOf([], [this.starts[0]!]);
    const path = this.tree.pathTo(node);
    return this.wayOf(
      path.slice(1).map((step) => moves.get(step)),
      path.map((step) => states.get(step)),
    );
  }

  /** With `keepsTree`, nodes can still be read and found afterwards. */
  override dispose(keepsTree: boolean = false): void {
    super.dispose();
    this.#remaining?.return?.();
    // A search that has not begun keeps its tree, since it can still be run.
    if (!this.generated) return;
    this.#pool?.release(this.tree, keepsTree);
    this.#pool = undefined;
  }

  /** The node with the cheapest known path to a state, or -1. */
  nodeOf(state: S): number {
    return this.tree.find(this.keyOf(state));
  }

  protected keyOf(state: S): Key {
    return this.#size ? (state as Key) : keyOf(this.problem as Problem<S, M>, state);
  }

  addStarts(starts: readonly S[] = this.starts): void {
    this.generated += starts.length;
    for (const start of starts) this.reach(start, -1, undefined, 0);
  }

  /** Reaches each successor of a node. Gives false if it had to pause, and must then be called again. */
  expand(node: number, budget: Budget = this.budget): boolean {
    if (!this.#remaining) this.#beginExpansion(node, budget);
    while (this.#remaining) {
      if (budget.mustPause?.()) return false;
      const { done, value } = this.#remaining.next();
      if (done) this.#remaining = undefined;
      else this.#follow(value);
    }
    return true;
  }

  /** Considers the path that costs `cost`, and ends with `move` from the node `parent` to `state`. */
  protected reach(state: S, parent: number, move: M | undefined, cost: number): void {
    const known = this.nodeOf(state);
    if (known >= 0 && !(this.reopens && exceeds(this.tree.costs.get(known), cost))) return;
    const estimate = known >= 0 ? this.tree.estimates.get(known) : estimateOf(this.heuristic, state);
    if (this.accepts(cost, estimate)) this.store(known, state, parent, move, cost, estimate);
  }

  /** Stores a path and opens its node. `known` is what the last call of `nodeOf` gave for its state. */
  protected store(
    known: number,
    state: S,
    parent: number,
    move: M | undefined,
    cost: number,
    estimate: number,
  ): void {
    const tree = this.tree;
    let node = known;
    // An expanded node stays as it is, because the paths to its children run through it.
    if (node < 0 || !this.isOpen(node)) {
      node = tree.add(state);
      tree.estimates.set(node, estimate);
      this.stored++;
    } else if (!this.#size) {
      // States with one key may differ, as mirror images do.
      tree.states.set(node, state);
    }
    tree.parents.set(node, parent);
    if (parent >= 0) tree.moves.set(node, move as M);
    if (this.keepsCosts) tree.costs.set(node, cost);
    if (tree.table && this.reopens) tree.table.costs[state as number] = cost;
    if (this.isBestPartial(cost, estimate) && this.bestCost === Infinity) this.best = node;
    this.open(node, cost, estimate);
  }

  /** Forgets every node, so that the search can begin again. */
  protected clearTree(): void {
    this.peakStored = Math.max(this.peakStored, this.stored);
    this.stored -= this.tree.count;
    this.tree.clear();
  }

  /** Proves the least that a path through an open node can cost. It takes a look at every node. */
  proveLeastOpen(): void {
    let least = this.leastDropped;
    for (let node = 0; node < this.tree.count; node++) {
      if (this.isOpen(node)) least = Math.min(least, this.lowerBoundAt(node));
    }
    this.prove(least);
  }

  protected lowerBoundAt(node: number): number {
    return this.lowerBoundOf(this.costOf(node), this.tree.estimates.get(node));
  }

  protected solvedAt(goal: number): Ending {
    this.best = goal;
    return this.solved(this.costOf(goal), this.boundAlong(goal));
  }

  /** The greatest lower bound that was given for the path to a node. */
  protected boundAlong(end: number): number {
    const estimated = this.options.heuristic ? this.tree.pathTo(end) : [];
    return estimated.reduce((most, node) => Math.max(most, this.lowerBoundAt(node)), this.lowerBound);
  }

  #beginExpansion(node: number, budget: Budget): void {
    const { tree, problem } = this;
    const state = tree.states.get(node);
    const move = tree.moveOf(node);
    const lastMove = this.seesEveryPath ? undefined : move;
    this.expanded++;
    this.#parent = node;
    this.#parentCost = this.costOf(node);
    this.onExpand?.({
      state,
      parent: tree.parents.get(node) < 0 ? undefined : tree.states.get(tree.parents.get(node)),
      move,
      cost: this.#parentCost,
      estimate: tree.estimates.get(node),
    });
    if (this.#size) this.#visitSuccessors(problem as NumberedProblem<S, M>, state, lastMove);
    else this.#followAll((problem as Problem<S, M>).successors(state, lastMove), budget);
  }

  /** An array is quicker to go through by index. What is not followed here, `expand` takes from an iterator. */
  #followAll(successors: Iterable<Successor<S, M>>, budget: Budget): void {
    if (!Array.isArray(successors)) {
      this.#remaining = checkSuccessors(successors)[Symbol.iterator]();
      return;
    }
    let at = 0;
    while (at < successors.length && !budget.mustPause?.()) this.#follow(successors[at++]);
    if (at < successors.length) this.#remaining = successors.slice(at).values();
  }

  #follow(successor: Successor<S, M>): void {
    const cost = this.#parentCost + stepCostOf(successor, this.problem.unitCost);
    this.generated++;
    this.reach(successor.state, this.#parent, successor.move, cost);
  }

  #visitSuccessors(problem: NumberedProblem<S, M>, state: S, lastMove: M | undefined): void {
    const { tree } = this;
    const size = this.#size;
    if (!tree.table && tree.count >= (size > SMALL_TABLE ? size / STATES_PER_NODE : SHORT_SEARCH))
      tree.useTable(size, this.reopens);
    const returned: unknown = problem.visitSuccessors(state, this.#visit, lastMove);
    if (returned !== undefined) checkVisited(returned);
  }

  /** Most moves improve on nothing. The table turns them away, in code small enough to be inlined. */
  readonly #visit: Visit<M> = (next, stepCost = 1, move = next as M) => {
    const { table } = this.tree;
    this.generated++;
    if (table?.has(next) && stepCost >= this.#leastStepCost && !this.seesEveryPath) {
      if (!this.reopens || !exceeds(table.costs[next]!, this.#parentCost + stepCost)) return;
    }
    this.#followNumbered(next, stepCost, move);
  };

  #followNumbered(next: number, stepCost: number, move: M): void {
    const cost = this.#parentCost + checkCost(stepCost, this.problem.unitCost);
    this.reach(checkState(next, this.#size) as S, this.#parent, move, cost);
  }
}
