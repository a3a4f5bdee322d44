import { grown, PagedList } from "./growth.js";
import { Heap } from "./heap.js";

/** The nodes of a search, numbered in the order of their arrival. A node is a state and one way to it. */
export class Tree<S, M> {
  count = 0;
  /** The nodes that wait to be expanded, for a search that takes them by priority. */
  readonly frontier: Heap = new Heap();
  costs: Float64Array = new Float64Array(8);
  estimates: Float64Array = new Float64Array(8);
  /** A start has -1. */
  parents: Int32Array = new Int32Array(8);
  isExpanded: Int32Array = new Int32Array(8);
  declare readonly states: Column<S>;
  declare readonly moves: Column<M | undefined>;

  constructor(states: Column<S> = new PagedList(), moves: Column<M | undefined> = new PagedList()) {
    this.states = states;
    this.moves = moves;
  }

  /** Makes room for a node. */
  add(): number {
    if (this.count === this.costs.length) {
      this.costs = grown(this.costs);
      this.estimates = grown(this.estimates);
      this.parents = grown(this.parents);
      this.isExpanded = grown(this.isExpanded);
    }
    this.isExpanded[this.count] = 0;
    return this.count++;
  }
}

/** A value for each node. They are first set in the nodes' order. */
export type Column<T> = Pick<PagedList<T>, "get" | "set">;
