// One package's work, in a process of its own. Its arguments are the package and "esm" or "cjs".
import { createRequire } from "node:module";
import { problemOf } from "./contestants.js";
import { measureOnce } from "./cpu-timed.js";
import { gridSpace } from "./grid.js";

const [name, format] = process.argv.slice(2) as [string, string];
const load = async <T>(entry: string): Promise<T> =>
  format === "cjs" ? createRequire(import.meta.url)(`@puzzles/${entry}`) : import(`@puzzles/${entry}`);

/** Each loads its package, and gives work whose result is a count of expansions. */
const workloads: Record<string, () => Promise<() => number>> = {
  async search() {
    const { astar } = await load<typeof import("@puzzles/search")>("search");
    const space = gridSpace(1000);
    const problem = problemOf(space);
    return () => astar(problem, { heuristic: space.estimate }).stats.expanded;
  },
  async "colorfill-core"() {
    const { createGame } = await load<typeof import("@puzzles/colorfill-core")>("colorfill-core");
    const { solve } = await load<typeof import("@puzzles/colorfill-core/solver")>("colorfill-core/solver");
    const game = createGame({ size: [19, 19], colors: 6, seed: 1 });
    return () =>
      solve(game).stats.expanded + solve(game, { method: "astar", maxExpanded: 3000 }).stats.expanded;
  },
  async "cogito-core"() {
    const { createGame } = await load<typeof import("@puzzles/cogito-core")>("cogito-core");
    const { solve } = await load<typeof import("@puzzles/cogito-core/solver")>("cogito-core/solver");
    const game = createGame({ level: 30, seed: 1 });
    return () =>
      solve(game).stats.expanded + solve(game, { method: "astar", maxExpanded: 3000 }).stats.expanded;
  },
};

console.log(JSON.stringify(measureOnce(await workloads[name]!())));
