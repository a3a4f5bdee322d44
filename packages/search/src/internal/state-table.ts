import { COST_TOLERANCE } from "./costs.js";
import { Tree } from "./tree.js";

/** Finds the node of a numbered state with one look-up. The pages that are never written take no memory. */
export class StateTable {
  readonly size: number;
  /** A bit for each state that has a node. These fit in the processor's cache, where the other two do not. */
  readonly #bits: Int32Array;
  readonly #nodes: Int32Array;
  /** The cost from which a path to the state is no improvement, for a search that compares costs. */
  readonly bestCosts: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.#bits = new Int32Array((size >> 5) + 1);
    this.#nodes = new Int32Array(size);
    this.bestCosts = new Float64Array(size);
  }

  has(state: number): boolean {
    return (state | 0) === state && (this.#bits[state >> 5]! & (1 << state)) !== 0;
  }

  /** The state's node, or -1. */
  get(state: number): number {
    return this.has(state) ? this.#nodes[state]! : -1;
  }

  /** A search that never compares costs passes -1. */
  set(state: number, node: number, cost: number): void {
    this.#bits[state >> 5]! |= 1 << state;
    this.#nodes[state] = node;
    if (cost >= 0) this.bestCosts[state] = cost * (1 - COST_TOLERANCE);
  }

  delete(state: number): void {
    this.#bits[state >> 5]! &= ~(1 << state);
  }
}

/** What a workspace lends to one search at a time. */
export interface Buffers<S, M> {
  tree: Tree<S, M>;
  readonly table: StateTable;
}

/** The `Workspace` that `createWorkspace` makes. */
export class BufferPool {
  size = 0;
  #idle: Buffers<unknown, unknown> | undefined;

  /** A search that overlaps another, or follows one that was abandoned, gets new memory. */
  take<S, M>(size: number): Buffers<S, M> {
    const idle = size <= this.size ? this.#idle : undefined;
    this.#idle = undefined;
    this.size = Math.max(size, this.size);
    return (idle as Buffers<S, M> | undefined) ?? { tree: new Tree(), table: new StateTable(this.size) };
  }

  /** Wipes what a search wrote in the table. With `keepsTree`, the search goes on reading its tree. */
  release<S, M>({ tree, table }: Buffers<S, M>, keepsTree: boolean): void {
    if (table.size < this.size) return;
    for (let node = 0; node < tree.count; node++) table.delete(tree.states.get(node) as number);
    this.#idle = { tree: keepsTree ? new Tree() : (tree as Tree<unknown, unknown>), table };
  }
}
