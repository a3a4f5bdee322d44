import type { Key } from "../problem.js";
import { Column, FloatColumn } from "./column.js";
import { Heap } from "./heap.js";
import { NodeIndex } from "./node-index.js";
import { StateTable } from "./state-table.js";

/** The nodes of a search, numbered in the order of their arrival. A node is a state and one path to it. */
export class Tree<S, M> {
  count = 0;
  readonly states: Column<S> = new Column();
  /** A start has the parent -1, and no move. */
  readonly parents: Column<number> = new Column();
  readonly moves: Column<M> = new Column();
  readonly costs: FloatColumn = new FloatColumn();
  readonly estimates: FloatColumn = new FloatColumn();
  /** The nodes that wait to be expanded, for a search that takes them by priority. */
  readonly frontier: Heap = new Heap();
  /** For numbered states, it takes over from the index. */
  table: StateTable | undefined;
  readonly #index: NodeIndex;

  constructor(statesAreKeys: boolean) {
    this.#index = new NodeIndex(statesAreKeys ? (this.states as Column<S & Key>) : undefined);
  }

  /** The newest node of the state with this key, or -1. */
  find(key: Key): number {
    return this.table ? this.table.get(key as number) : this.#index.get(key);
  }

  /** Makes a node for the state that was last looked up. */
  add(state: S): number {
    if (this.table) this.table.add(state as number, this.count);
    else this.#index.add();
    this.states.set(this.count, state);
    return this.count++;
  }

  moveOf(node: number): M | undefined {
    return this.parents.get(node) < 0 ? undefined : this.moves.get(node);
  }

  /** The nodes from a start to this one. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at >= 0; at = this.parents.get(at)) path.push(at);
    return path.reverse();
  }

  /** From now on, finds the states in a table. They must be integers below `size`. */
  useTable(size: number, withCosts: boolean = false): void {
    this.table = new StateTable(size);
    for (let node = 0; node < this.count; node++) {
      const state = this.states.get(node) as number;
      this.table.add(state, node);
      if (withCosts) this.table.costs[state] = this.costs.get(node);
    }
    this.#index.clear();
  }

  /** Keeps the memory. It takes as long as the nodes are many, however large the table is. */
  clear(): void {
    if (this.table)
      for (let node = 0; node < this.count; node++) this.table.delete(this.states.get(node) as number);
    this.#index.clear();
    this.frontier.clear();
    this.count = 0;
  }
}
