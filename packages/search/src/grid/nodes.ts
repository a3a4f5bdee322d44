import { Heap, withRoom } from "../internal/heap.js";

/** The memory of one search of a grid: a node for each cell that it has reached. Later searches use it again. */
export class Nodes {
  count: number = 0;
  readonly frontier: Heap = new Heap();
  /** Each cell's node plus 1, or 0. The pages that are never written take no memory. */
  readonly ofCell: Int32Array;
  cells: Int32Array = new Int32Array(64);
  /** The cost of the cheapest known path to each node, and the distance that is left to a goal. */
  costs: Float64Array = new Float64Array(64);
  distances: Float64Array = new Float64Array(64);
  /** The node before it on that path, or -1, and the direction from there. */
  parents: Int32Array = new Int32Array(64);
  directions: Int32Array = new Int32Array(64);

  constructor(cellCount: number) {
    this.ofCell = new Int32Array(cellCount);
  }

  add(cell: number, distance: number): number {
    const node = this.count++;
    if (node === this.cells.length) this.#grow(node);
    this.cells[node] = cell;
    this.distances[node] = distance;
    this.ofCell[cell] = node + 1;
    return node;
  }

  setPath(node: number, parent: number, direction: number, cost: number): void {
    this.parents[node] = parent;
    this.directions[node] = direction;
    this.costs[node] = cost;
  }

  /** It takes as long as the nodes are many, however large the map is. */
  clear(): void {
    for (let node = 0; node < this.count; node++) this.ofCell[this.cells[node]!] = 0;
    this.count = 0;
    this.frontier.clear();
  }

  #grow(node: number): void {
    this.cells = withRoom(this.cells, node);
    this.costs = withRoom(this.costs, node);
    this.distances = withRoom(this.distances, node);
    this.parents = withRoom(this.parents, node);
    this.directions = withRoom(this.directions, node);
  }
}
