import { createHeuristic, drive, type Job, type OwnMethod, startSearch } from "@puzzles/kit/solving";
import type { AlgorithmName, SearchResult } from "@puzzles/search";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import type { Move } from "../move.js";
import { heuristics } from "./heuristics.js";
import type { Settings } from "./options.js";
import { createProblem, type State } from "./problem.js";

/** A state's node and its place in a map and a heap. Its text takes a byte for each cell more. */
const BYTES_PER_NODE: number = 219;
/** Safe in Node's default heap, on the largest board too. */
const DEFAULT_MAX_STORED: number = 2_000_000;
/** The depth-first methods store next to nothing, so without this they would run for years. */
const DEFAULT_MAX_EXPANDED: number = 250_000;

/** Runs one of the library's algorithms, or the caller's own, on the plain problem. */
export function* searchByTextbook(
  game: Game,
  method: AlgorithmName | OwnMethod,
  settings: Settings,
): Job<SearchResult<State, Move>> {
  const { timeLimitMs, maxExpanded, maxStored, memoryLimitMb } = settings;
  const problem = createProblem(game);
  const chosen = settings.heuristic;
  const heuristic = createHeuristic(typeof chosen === "string" ? heuristics[chosen] : chosen, game);
  // Only `dfs` can wander further than a record can hold.
  const maxCost = settings.maxCost ?? (method === "dfs" ? limits.moves : undefined);
  const result = yield* drive(
    startSearch(method, problem, { ...settings.methodOptions, heuristic, maxCost }),
    {
      ...settings,
      maxExpanded: maxExpanded ?? (timeLimitMs === undefined ? DEFAULT_MAX_EXPANDED : undefined),
      maxStored: Math.min(
        maxStored ?? DEFAULT_MAX_STORED,
        Math.floor((memoryLimitMb * 2 ** 20) / (BYTES_PER_NODE + problem.start.length)),
      ),
    },
  );
  if (result.status === "unsolvable") return result;
  return { ...result, lowerBound: Math.floor(result.lowerBound) };
}
