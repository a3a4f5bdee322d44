// One search of one large space, in a process of its own. Its arguments are the peer's file, the space and who searches.
import { pathToFileURL } from "node:url";
import { bfs, type NumberedProblem, type Problem, type Successor, ucs } from "@puzzles/search";
import { measureOnce } from "./cpu-timed.js";

const SPARSE_STATES = 4_000_000;

const [file, name, contestant] = process.argv.slice(2) as [string, "sokoban" | "dials" | "cart", string];
const peer = await import(pathToFileURL(file).href);
const space: NumberedProblem = peer[name]();

const ordinary: Problem<number, number> = {
  start: space.start,
  unitCost: true,
  isGoal: space.isGoal,
  successors(from) {
    const found: Successor<number, number>[] = [];
    space.visitSuccessors(from, (state, cost, move) => found.push({ move: move!, state, cost }));
    return found;
  },
};

/** Each gives the states that it stored or, for the cart, the least cost. */
const searches: Record<typeof name, Record<string, () => number>> = {
  sokoban: {
    peer: () => Math.min(peer.sparseBfs(space, SPARSE_STATES), SPARSE_STATES),
    library: () => Math.min(bfs(ordinary, { maxStored: SPARSE_STATES }).stats.peakStored, SPARSE_STATES),
  },
  dials: { peer: () => peer.denseBfs(space), library: () => bfs(space).stats.peakStored },
  cart: {
    peer: () => peer.dijkstra(space),
    library() {
      const result = ucs(space);
      return result.status === "solved" ? result.cost : Infinity;
    },
  },
};

console.log(JSON.stringify(measureOnce(searches[name][contestant]!)));
