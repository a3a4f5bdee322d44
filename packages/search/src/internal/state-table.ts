/** Finds the node of a numbered state with one look-up. The pages that are never written take no memory. */
export class StateTable {
  readonly size: number;
  /** A bit for each state that has a node. These fit in the processor's cache, where the other two do not. */
  readonly #bits: Int32Array;
  readonly #nodes: Int32Array;
  /** The cost of each state's node. It is here too, since most moves need nothing else. */
  readonly costs: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.#bits = new Int32Array((size >> 5) + 1);
    this.#nodes = new Int32Array(size);
    this.costs = new Float64Array(size);
  }

  has(state: number): boolean {
    return (state | 0) === state && (this.#bits[state >> 5]! & (1 << state)) !== 0;
  }

  /** The state's node, or -1. */
  get(state: number): number {
    return this.has(state) ? this.#nodes[state]! : -1;
  }

  add(state: number, node: number): void {
    this.#bits[state >> 5]! |= 1 << state;
    this.#nodes[state] = node;
  }

  delete(state: number): void {
    this.#bits[state >> 5]! &= ~(1 << state);
  }
}
