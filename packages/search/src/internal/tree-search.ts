import type { GraphProblem, Key, NumberedProblem, Problem, Successor, Visit } from "../problem.js";
import type { Way } from "../result.js";
import type { Budget, Ending, SearchOptions } from "../search.js";
import { BaseSearch } from "./base-search.js";
import {
  checkCost,
  checkGoal,
  checkState,
  checkSuccessors,
  checkVisited,
  isNumbered,
  keyOf,
  stepCostOf,
} from "./checks.js";
import type { Column } from "./column.js";
import { exceeds } from "./costs.js";
import { NodeIndex } from "./node-index.js";
import { type BufferPool, StateTable } from "./state-table.js";
import { Tree } from "./tree.js";

/** A numbered state takes about 30 bytes outside the JavaScript heap. The largest grid has 2²⁶ cells. */
const NUMBERED_MAX_STORED = 100_000_000;

// Without a workspace, numbered states begin in a hash table, so that a short search costs little. They move to a flat
// table once it would be well used or, if it is small, as soon as the search proves not to be short.
const STATES_PER_NODE = 128;
const SMALL_TABLE = 2 ** 22;
const SHORT_SEARCH = 200;

/**
 * A search that remembers the states it has reached. This class stores the nodes, and gets the moves out of either
 * form of problem. An algorithm says which node comes next, in `search`, and what becomes of each move, in `reach`.
 */
export abstract class TreeSearch<S, M> extends BaseSearch<S, M> {
  readonly defaultMaxStored: number | undefined;
  readonly tree: Tree<S, M>;
  protected readonly problem: GraphProblem<S, M>;
  /** Whether a cheaper path to a known state is followed too. */
  protected readonly reopens: boolean;
  /** The node of the solution or, while there is none, of the best partial path. */
  protected best = 0;
  /** The node that is being expanded, and its cost. */
  #parent = -1;
  #parentCost = 0;
  /** The successors that remain, while an expansion is paused. */
  #remaining: Iterator<Successor<S, M>> | undefined;
  /** States are found in the table, if there is one, and else in the index. */
  #table: StateTable | undefined;
  #index: NodeIndex | undefined;
  readonly #isNumbered: boolean;
  readonly #leastStepCost: number;
  /** The workspace, while this search has its buffers. */
  #pool: BufferPool | undefined;

  constructor(
    problem: GraphProblem<S, M>,
    options: SearchOptions<S, M>,
    { reopens, keepsCosts = true }: { reopens: boolean; keepsCosts?: boolean },
  ) {
    super(problem, options);
    this.problem = problem;
    this.reopens = reopens;
    let tree: Tree<S, M> | undefined;
    this.#leastStepCost = problem.unitCost ? 1 : 0;
    this.#isNumbered = isNumbered(problem);
    if (isNumbered(problem)) {
      for (const start of this.starts) checkState(start, problem.size);
      this.defaultMaxStored = NUMBERED_MAX_STORED;
      this.#pool = options.workspace as BufferPool | undefined;
      const buffers = this.#pool?.take<S, M>(problem.size);
      tree = buffers?.tree;
      this.#table = buffers?.table;
    }
    const columns = { costs: keepsCosts, estimates: options.heuristic !== undefined, expanded: reopens };
    this.tree = (tree ?? new Tree<S, M>()).reset(columns);
    if (!this.#table) this.#index = this.#createIndex();
  }

  /** Expands nodes while the budget allows, as `advance` does. */
  protected abstract search(budget: Budget): Ending | undefined;

  /** Considers the path that costs `cost`, and ends with `move` from the node `parent` to `state`. */
  protected abstract reach(state: S, parent: number, move: M | undefined, cost: number): void;

  /** Call it once, when the search has been constructed. */
  addStartNodes(): this {
    for (const start of this.starts) this.reach(start, -1, undefined, 0);
    this.proveLeastOpen();
    return this;
  }

  advance(budget: Budget): Ending | undefined {
    return this.finishExpansion(budget) ? this.search(budget) : undefined;
  }

  way(node: number = this.best): Way<S, M> {
    const tree = this.tree;
    if (!tree.count) return this.wayOf([], [this.starts[0]!]);
    const path = tree.pathTo(node);
    return this.wayOf(
      path.slice(1).map((step) => tree.moveOf(step)!),
      path.map((step) => tree.states.get(step)),
    );
  }

  /** With `keepsTree`, nodes can still be read and found afterwards. */
  dispose(keepsTree: boolean = false): void {
    this.#remaining?.return?.();
    if (!this.#pool) return;
    this.#pool.release({ tree: this.tree, table: this.#table! }, keepsTree);
    this.#pool = this.#table = undefined;
  }

  /** The node with the cheapest known path to a state, or -1. */
  nodeOf(state: S): number {
    if (this.#table) return this.#table.get(state as number);
    this.#index ??= this.#createIndex();
    return this.#index.get(this.#isNumbered ? (state as Key) : keyOf(this.problem as Problem<S, M>, state));
  }

  /** Whether a path is worth following to a state that already has the node `known`. */
  protected isCheaper(cost: number, known: number, state: S): boolean {
    if (!this.reopens) return false;
    // The table's entry is in the processor's cache by now, and the node's is not.
    return this.#table
      ? cost < this.#table.bestCosts[state as number]!
      : exceeds(this.tree.costOf(known), cost);
  }

  /** Stores a path to a state, and gives its node. `known` is what the last call of `nodeOf` gave for that state. */
  protected record(
    known: number,
    state: S,
    parent: number,
    move: M | undefined,
    cost: number,
    estimate: number,
  ): number {
    const tree = this.tree;
    let node = known;
    // An expanded node stays as it is, because the paths to its children run through it.
    if (node < 0 || tree.isExpanded(node)) {
      node = tree.add();
      this.stored++;
      this.#index?.add();
    }
    tree.set(node, state, parent, move, cost, estimate);
    this.#table?.set(state as number, node, this.reopens ? cost : -1);
    if (this.isBestPartial(cost, estimate) && this.bestCost === Infinity) this.best = node;
    return node;
  }

  protected isGoal(state: S): boolean {
    const answer = this.problem.isGoal(state);
    return answer !== false && checkGoal(answer);
  }

  /** Calls `reach` for each move out of a node. Gives false if it had to pause, and the search must then return. */
  protected expand(node: number, cost: number, budget: Budget): boolean {
    const { tree, problem } = this;
    const state = tree.states.get(node);
    const move = tree.moveOf(node);
    this.expanded++;
    this.#parent = node;
    this.#parentCost = cost;
    tree.markExpanded(node);
    if (this.onExpand) {
      const parent = tree.parentOf(node) < 0 ? undefined : tree.states.get(tree.parentOf(node));
      this.onExpand({ state, parent, move, cost, estimate: tree.estimateOf(node) });
    }
    if (!this.#isNumbered) return this.#followAll((problem as Problem<S, M>).successors(state, move), budget);
    const numbered = problem as NumberedProblem<S, M>;
    if (!this.#table) this.#considerTable(numbered.size);
    const returned: unknown = numbered.visitSuccessors(state, this.#visit, move);
    if (returned !== undefined) checkVisited(returned);
    return true;
  }

  /** Goes on with an expansion that was paused, if there is one. Gives false if it had to pause again. */
  finishExpansion(budget: Budget): boolean {
    while (this.#remaining) {
      if (budget.mustPause?.()) return false;
      const { done, value } = this.#remaining.next();
      if (done) this.#remaining = undefined;
      else this.#follow(value);
    }
    return true;
  }

  /** Proves the least that a path through a waiting node can cost. It takes a look at every node. */
  protected proveLeastOpen(): void {
    const tree = this.tree;
    let least = this.leastDropped;
    for (let node = 0; node < tree.count; node++) {
      if (!tree.isExpanded(node)) least = Math.min(least, this.lowerBoundAt(node));
    }
    this.prove(least);
  }

  protected lowerBoundAt(node: number): number {
    return this.lowerBoundOf(this.tree.costOf(node), this.tree.estimateOf(node));
  }

  protected solvedAt(goal: number): Ending {
    this.best = goal;
    const estimated = this.ownLimits.heuristic ? this.tree.pathTo(goal) : [];
    const bound = estimated.reduce((most, node) => Math.max(most, this.lowerBoundAt(node)), this.lowerBound);
    return this.solved(this.tree.costOf(goal), bound);
  }

  #followAll(successors: Iterable<Successor<S, M>>, budget: Budget): boolean {
    if (!Array.isArray(successors)) {
      this.#remaining = checkSuccessors(successors)[Symbol.iterator]();
      return this.finishExpansion(budget);
    }
    for (let at = 0; at < successors.length; at++) {
      if (budget.mustPause?.()) {
        this.#remaining = successors.slice(at).values();
        return false;
      }
      this.#follow(successors[at]);
    }
    return true;
  }

  #follow(successor: Successor<S, M>): void {
    const cost = this.#parentCost + stepCostOf(successor, this.problem.unitCost);
    this.generated++;
    this.reach(successor.state, this.#parent, successor.move, cost);
  }

  #followNumbered(next: number, stepCost: number, move: M): void {
    const { size, unitCost } = this.problem as NumberedProblem<S, M>;
    const cost = this.#parentCost + checkCost(stepCost, unitCost);
    this.reach(checkState(next, size) as S, this.#parent, move, cost);
  }

  /** Most moves improve on nothing. One look-up in the table turns them away, in code small enough to be inlined. */
  readonly #visit: Visit<M> = (next, stepCost = 1, move = next as M) => {
    const table = this.#table;
    this.generated++;
    if (table?.has(next) && stepCost >= this.#leastStepCost) {
      if (!this.reopens || this.#parentCost + stepCost >= table.bestCosts[next]!) return;
    }
    this.#followNumbered(next, stepCost, move);
  };

  #considerTable(size: number): void {
    const tree = this.tree;
    if (tree.count < (size > SMALL_TABLE ? size / STATES_PER_NODE : SHORT_SEARCH)) return;
    const table = new StateTable(size);
    for (let node = 0; node < tree.count; node++)
      table.set(tree.states.get(node) as number, node, this.reopens ? tree.costOf(node) : -1);
    this.#table = table;
    this.#index = undefined;
  }

  /** An index of the nodes so far. There are some only once a workspace has taken its table back. */
  #createIndex(): NodeIndex {
    const states = this.tree.states as Column<unknown> as Column<Key>;
    const index = new NodeIndex(
      this.#isNumbered || !(this.problem as Problem<S, M>).key ? states : undefined,
    );
    for (let node = 0; node < this.tree.count; node++) {
      index.get(states.get(node));
      index.add();
    }
    return index;
  }
}
