import { astar, createWorkspace } from "@puzzles/search";
import { type Cell, createGrid, type Grid } from "@puzzles/search/grid";
import { percentile } from "../measure.js";
import { cpuTimed } from "../search/cpu-timed.js";
import type { GridMap } from "./maps.js";

const PATCHES: number = 20;
const PATCH_SIDE: number = 5;
const MUD_COST: number = 3;
const ROUNDS: number = 7;

/** The same map with patches of mud, each with its corner on an open cell that a fixed seed picks. */
function withMud({ width, height, open }: GridMap): Uint8Array {
  const costs = open.slice();
  let seed = 12345;
  const below = (count: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let patches = 0; patches < PATCHES; ) {
    const corner = below(height - PATCH_SIDE) * width + below(width - PATCH_SIDE);
    if (!open[corner]) continue;
    patches++;
    for (let place = 0; place < PATCH_SIDE ** 2; place++) {
      const cell = corner + Math.floor(place / PATCH_SIDE) * width + (place % PATCH_SIDE);
      if (open[cell]) costs[cell] = MUD_COST;
    }
  }
  return costs;
}

/** The median CPU times of set-up and all queries, without mud and with it. It throws at a path that is not cheapest. */
export function timeMud(map: GridMap): { plainMs: number; muddyMs: number } {
  const { width, height } = map;
  const queries = map.queries.map(([x, y, goalX, goalY]): [Cell, Cell] => [
    { x, y },
    { x: goalX, y: goalY },
  ]);
  const muddy = withMud(map);
  const gridOf = (costs: Uint8Array): Grid => createGrid({ width, height, costs, diagonals: "clear" });
  const time = (costs: Uint8Array): number =>
    cpuTimed(() => {
      const grid = gridOf(costs);
      for (const query of queries) grid.findPath(...query);
    }).ms;
  const rounds = Array.from({ length: ROUNDS }, () => ({ plain: time(map.open), muddy: time(muddy) }));

  const grid = gridOf(muddy);
  const workspace = createWorkspace();
  for (const [from, to] of queries) {
    const found = grid.findPath(from, to);
    const expected = astar(grid.problem(from, to), { heuristic: grid.heuristic(to), workspace });
    if (
      found.status === "solved" &&
      expected.status === "solved" &&
      Math.abs(found.cost - expected.cost) < 1e-6
    )
      continue;
    throw new Error(`With mud, the path from ${JSON.stringify(from)} is not the one that plain A* finds.`);
  }
  const median = (kind: "plain" | "muddy"): number =>
    percentile(
      rounds.map((round) => round[kind]),
      0.5,
    );
  return { plainMs: median("plain"), muddyMs: median("muddy") };
}
