import { Column, PAGE_BITS, PAGE_MASK, PAGE_SIZE } from "./column.js";
import { Heap } from "./heap.js";

/** Which of a tree's optional columns a search needs. */
export interface TreeColumns {
  /** Without them, every move costs 1. */
  costs: boolean;
  /** Without them, every estimate is 0. */
  estimates: boolean;
  /** Without these flags, no node counts as expanded. */
  expanded: boolean;
}

/** The nodes of a search, numbered in the order of their arrival. A node is a state and one path to it. */
export class Tree<S, M> {
  count = 0;
  /** The nodes that wait to be expanded, for a search that takes them by priority. */
  readonly frontier: Heap = new Heap();
  readonly states: Column<S> = new Column();
  readonly #moves: Column<M | undefined> = new Column();
  readonly #parents: Int32Array[] = [];
  readonly #costs: Float64Array[] = [];
  readonly #estimates: Float64Array[] = [];
  readonly #expanded: Uint8Array[] = [];
  /** The starts come first, and have no move. */
  #startCount = 0;
  #has: TreeColumns = { costs: true, estimates: true, expanded: true };

  /** Empties the tree for a search, and keeps its pages. */
  reset(columns: TreeColumns): this {
    this.count = 0;
    this.frontier.clear();
    this.#has = columns;
    return this;
  }

  /** Makes room for a node, which must then be `set`. */
  add(): number {
    const node = this.count++;
    if ((node & PAGE_MASK) === 0) this.#openPage(node >> PAGE_BITS);
    return node;
  }

  /** A start has the parent -1. */
  set(node: number, state: S, parent: number, move: M | undefined, cost: number, estimate: number): void {
    const page = node >> PAGE_BITS;
    const at = node & PAGE_MASK;
    this.states.set(node, state);
    if (parent < 0) this.#startCount = node + 1;
    else this.#moves.set(node, move);
    this.#parents[page]![at] = parent;
    if (this.#has.costs) this.#costs[page]![at] = cost;
    if (this.#has.estimates) this.#estimates[page]![at] = estimate;
  }

  parentOf(node: number): number {
    return this.#parents[node >> PAGE_BITS]![node & PAGE_MASK]!;
  }

  moveOf(node: number): M | undefined {
    return node < this.#startCount ? undefined : this.#moves.get(node);
  }

  costOf(node: number): number {
    return this.#has.costs
      ? this.#costs[node >> PAGE_BITS]![node & PAGE_MASK]!
      : this.pathTo(node).length - 1;
  }

  estimateOf(node: number): number {
    return this.#has.estimates ? this.#estimates[node >> PAGE_BITS]![node & PAGE_MASK]! : 0;
  }

  isExpanded(node: number): boolean {
    return this.#has.expanded && this.#expanded[node >> PAGE_BITS]![node & PAGE_MASK] === 1;
  }

  markExpanded(node: number): void {
    if (this.#has.expanded) this.#expanded[node >> PAGE_BITS]![node & PAGE_MASK] = 1;
  }

  /** The nodes from a start to this one. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at >= 0; at = this.parentOf(at)) path.push(at);
    return path.reverse();
  }

  #openPage(page: number): void {
    this.#parents[page] ??= new Int32Array(PAGE_SIZE);
    if (this.#has.costs) this.#costs[page] ??= new Float64Array(PAGE_SIZE);
    if (this.#has.estimates) this.#estimates[page] ??= new Float64Array(PAGE_SIZE);
    if (this.#has.expanded) this.#expanded[page] = this.#expanded[page]?.fill(0) ?? new Uint8Array(PAGE_SIZE);
  }
}
