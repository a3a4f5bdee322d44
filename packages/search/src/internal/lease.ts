import type { Key, NumberedProblem, Visit } from "../problem.js";
import { checkEstimate, checkState } from "./callbacks.js";
import { COST_TOLERANCE, checkCost, exceeds } from "./costs.js";
import { grown, PagedList } from "./growth.js";
import { Tree } from "./tree.js";
import type { TreeSearch } from "./tree-search.js";

/** A column in a typed array. It holds 0 for what is not a positive integer, such as a move that is a string. */
class Integers<T> {
  #integers: Int32Array = new Int32Array(8);
  readonly #others: PagedList<T> = new PagedList();

  get(index: number): T {
    return (this.#integers[index] as T) || this.#others.get(index);
  }

  set(index: number, value: T): void {
    const fits = typeof value === "number" && value > 0 && (value | 0) === value;
    if (index === this.#integers.length) this.#integers = grown(this.#integers);
    this.#integers[index] = fits ? value : 0;
    if (!fits) this.#others.set(index, value);
  }
}

function typedTree<S, M>(): Tree<S, M> {
  return new Tree<S, M>(new Integers(), new Integers());
}

/** What a workspace lends to one search at a time: a tree, and tables with an entry for each numbered state. */
export class Lease<S, M> {
  tree: Tree<S, M> = typedTree();
  /** The search that has it at present. */
  search: TreeSearch<S, M> | undefined;
  readonly size: number;
  /** Each state's node plus 1, or 0. */
  readonly #nodes: Int32Array;
  /** For each state, a cost from which a way to it is no improvement, or 0. */
  readonly #bars: Float64Array;
  readonly #visit: Visit<M>;
  /** The node that is being expanded, and its cost. */
  #parent = 0;
  #cost = 0;

  constructor(size: number) {
    const bars = new Float64Array(size);
    this.size = size;
    this.#nodes = new Int32Array(size);
    this.#bars = bars;
    // Most moves improve on nothing. One look-up turns them away, in code small enough to be inlined in the problem.
    this.#visit = (next, price = 1, move = next as M) => {
      const bar = bars[next]!;
      this.search!.generated++;
      if (!(bar > 0 && this.#cost + price >= bar && price >= 0)) this.#reach(next, price, move);
    };
  }

  get(state: Key): number | undefined {
    const entry = this.#nodes[state as number];
    return entry ? entry - 1 : undefined;
  }

  /** Makes the tree's newest node the one of this state. */
  add(state: Key): void {
    this.#nodes[state as number] = this.tree.count;
  }

  /** What takes the moves out of a node. */
  visitFrom(node: number): Visit<M> {
    this.#parent = node;
    this.#cost = this.tree.costs[node]!;
    return this.#visit;
  }

  /** Wipes what `search` wrote, so that the next one can have it. The search may keep the tree. */
  end(search: TreeSearch<S, M>, keepsTree?: boolean): void {
    if (search !== this.search) return;
    const tree = this.tree;
    for (let node = 0; node < tree.count; node++) {
      const state = tree.states.get(node) as number;
      this.#nodes[state] = 0;
      this.#bars[state] = 0;
    }
    if (keepsTree) this.tree = typedTree();
    else tree.count = tree.frontier.size = 0;
    this.tree.frontier.hasTies = false;
    this.search = undefined;
  }

  /** What `TreeSearch` does in `reach` and `keep`, as one function: a cost that is passed on is allocated. */
  #reach(state: number, price: number, move: M): void {
    const tree = this.tree;
    const search = this.search!;
    const problem = search.problem as NumberedProblem<S, M>;
    let node = this.#nodes[state]! - 1;
    // The checks are too large to be inlined, so they see only what may fail them.
    if (!(node >= -1 && state < problem.size && typeof state === "number")) checkState(state, problem.size);
    if (!(typeof price === "number" && (problem.unitCost ? price === 1 : price >= 0)))
      checkCost(price, problem.unitCost);
    const cost = this.#cost + price;
    if (node >= 0 && !(search.reopens && exceeds(tree.costs[node]!, cost))) return;
    let estimate = node < 0 ? search.heuristic.estimate(state as S) : tree.estimates[node]!;
    if (!(typeof estimate === "number" && estimate >= 0 && cost + estimate < search.maxCost)) {
      estimate = checkEstimate(estimate, search.heuristic);
      if (!search.admits(cost, estimate)) return;
    }
    if (node < 0 || tree.isExpanded[node]) {
      node = tree.add();
      this.#nodes[state] = node + 1;
      search.stored++;
      tree.estimates[node] = estimate;
      tree.states.set(node, state as S);
    }
    this.#bars[state] = cost * (1 - COST_TOLERANCE);
    tree.costs[node] = cost;
    tree.parents[node] = this.#parent;
    tree.moves.set(node, move);
    if (search.promises(cost, estimate)) search.best = node;
    search.open(node);
  }
}
