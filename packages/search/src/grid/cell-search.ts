import { exceeds } from "../internal/costs.js";
import { packTieBreak } from "../internal/heap.js";
import { exhaustedReason, limitReason } from "../internal/reasons.js";
import type { Budget, Ending } from "../search.js";
import type { Goals } from "./goals.js";
import type { Jumps } from "./jumps.js";
import type { Nodes } from "./nodes.js";
import { NO_DIRECTION } from "./pruning.js";
import { type Cell, DX, DY, lowestBit } from "./steps.js";
import type { CanStep, Terrain } from "./terrain.js";

export interface CellQuery {
  start: number;
  goals: Goals;
  /** A cell that is this near to a goal ends the search. */
  gap: number;
  /** Without them, the search goes a step at a time. */
  jumps: Jumps | undefined;
  canStep: CanStep | undefined;
  maxCost: number;
}

/**
 * A* on the cells of a grid. The library's `astar` would give the same paths, but more slowly, since it calls back
 * and checks at every move.
 */
export class CellSearch {
  expanded: number = 0;
  generated: number = 1;
  lowerBound: number = 0;
  bestCost: number = Infinity;
  readonly nodes: Nodes;
  readonly #terrain: Terrain;
  readonly #query: CellQuery;
  readonly #leastCost: number;
  /** The node of the solution or, while there is none, the one nearest to a goal. */
  #best: number = 0;
  /** The least that a path dropped for `maxCost` could have come to. */
  #leastDropped: number = Infinity;

  constructor(terrain: Terrain, nodes: Nodes, query: CellQuery) {
    this.#terrain = terrain;
    this.nodes = nodes;
    this.#query = query;
    this.#leastCost = terrain.leastCost;
    const start = nodes.add(query.start);
    nodes.costs[start] = 0;
    nodes.distances[start] = query.goals.distanceFrom(query.start) - query.gap;
    nodes.parents[start] = -1;
    nodes.directions[start] = NO_DIRECTION;
    nodes.frontier.push(start, 0, 0);
  }

  advance(budget: Budget): Ending | undefined {
    const { nodes } = this;
    const { frontier } = nodes;
    while (frontier.size) {
      const node = frontier.top;
      this.lowerBound = nodes.costs[node]! + this.#leastCost * nodes.distances[node]!;
      if (nodes.distances[node]! <= 0) {
        this.#best = node;
        this.bestCost = this.lowerBound = nodes.costs[node]!;
        return { status: "solved" };
      }
      if (!budget.spend()) return undefined;
      frontier.pop();
      this.#expand(node);
    }
    if (this.#leastDropped === Infinity) return { status: "unsolvable", reason: exhaustedReason() };
    this.lowerBound = this.#leastDropped;
    return { status: "stopped", reason: limitReason("cost", this.#query.maxCost) };
  }

  /** Every cell from the start to the best node, with those that were jumped over. */
  path(): Cell[] {
    const { cells, parents, directions } = this.nodes;
    let { x, y } = this.#terrain.cellAt(cells[this.#best]!);
    const path = [{ x, y }];
    for (let node = this.#best; parents[node]! >= 0; node = parents[node]!) {
      const direction = directions[node]!;
      while (y * this.#terrain.width + x !== cells[parents[node]!]) {
        x -= DX[direction]!;
        y -= DY[direction]!;
        path.push({ x, y });
      }
    }
    return path.reverse();
  }

  #expand(parent: number): void {
    const { nodes } = this;
    const terrain = this.#terrain;
    const { goals, gap, jumps, canStep, maxCost } = this.#query;
    const cell = nodes.cells[parent]!;
    const y = (cell / terrain.width) | 0;
    const x = cell - y * terrain.width;
    const distanceLeft = nodes.distances[parent]! | 0;
    const directions = jumps
      ? jumps.directionsFrom(cell, nodes.directions[parent]!)
      : terrain.directionsFrom(cell);
    this.expanded++;
    for (let rest = directions; rest; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const steps = jumps ? jumps.stepsFrom(x, y, direction, distanceLeft) : 1;
      const next = cell + steps * terrain.offsets[direction]!;
      if (!steps || (canStep && !terrain.permits(canStep, cell, next))) continue;
      this.generated++;
      // Each cell that a jump passes has equal costs around it, so all cost what the last one does.
      const cost = nodes.costs[parent]! + (direction < 4 ? steps : steps * Math.SQRT2) * terrain.costs[next]!;
      let node = nodes.ofCell[next]! - 1;
      if (node >= 0 && !exceeds(nodes.costs[node]!, cost)) continue;
      const distance = node >= 0 ? nodes.distances[node]! : goals.distanceFrom(next) - gap;
      const estimate = this.#leastCost * distance;
      if (cost + estimate === Infinity || exceeds(cost + estimate, maxCost)) {
        this.#leastDropped = Math.min(this.#leastDropped, cost + estimate);
        continue;
      }
      if (node < 0) node = nodes.add(next);
      nodes.costs[node] = cost;
      nodes.distances[node] = distance;
      nodes.parents[node] = parent;
      nodes.directions[node] = direction;
      nodes.frontier.push(node, packTieBreak(cost + estimate, estimate), 0);
      if (distance <= nodes.distances[this.#best]!) this.#offerAsNearest(node);
    }
  }

  /** Of cells that are equally near, the cheapest to reach is kept. */
  #offerAsNearest(node: number): void {
    const { costs, distances } = this.nodes;
    if (distances[node]! < distances[this.#best]! || costs[node]! < costs[this.#best]!) this.#best = node;
  }
}
