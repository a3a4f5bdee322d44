import { drive, type Job } from "@puzzles/kit/solving";
import { type AlgorithmName, algorithms, type Heuristic, type SearchResult } from "@puzzles/search";
import type { Game } from "../game.js";
import { limits } from "../limits.js";
import type { Move } from "../move.js";
import { type HeuristicName, heuristics } from "./heuristics.js";
import type { Settings } from "./options.js";
import { createProblem, type State } from "./problem.js";

/** A state's text, its node and its place in a map and a heap. */
const BYTES_PER_STATE: number = 300;
/** Safe in Node's default heap. */
const DEFAULT_MAX_STORED: number = 2_000_000;
/** The depth-first methods store next to nothing, so without this they would run for years. */
const DEFAULT_MAX_EXPANDED: number = 250_000;

const DEFAULT_HEURISTICS: Partial<Record<AlgorithmName, HeuristicName>> = {
  astar: "rule-distance",
  idastar: "rule-distance",
  anytime: "rule-distance",
  greedy: "energy",
  beam: "energy",
};

/** Runs one of the library's algorithms on the plain problem. */
export function* searchByTextbook(
  game: Game,
  method: AlgorithmName,
  settings: Settings,
): Job<SearchResult<State, Move>> {
  const { timeLimitMs, maxExpanded, maxStored, memoryLimitMb } = settings;
  const heuristic = heuristicFor(game, method, settings);
  // Only `dfs` can wander further than a record can hold.
  const maxCost = method === "dfs" ? limits.moves : undefined;
  const result = yield* drive(algorithms[method](createProblem(game), { heuristic, maxCost }), {
    ...settings,
    maxExpanded: maxExpanded ?? (timeLimitMs === undefined ? DEFAULT_MAX_EXPANDED : undefined),
    maxStored: Math.min(
      maxStored ?? DEFAULT_MAX_STORED,
      Math.floor((memoryLimitMb * 2 ** 20) / BYTES_PER_STATE),
    ),
  });
  if (result.status === "unsolvable") return result;
  return { ...result, lowerBound: Math.floor(result.lowerBound) };
}

function heuristicFor(game: Game, method: AlgorithmName, settings: Settings): Heuristic<State> {
  const choice = settings.heuristic ?? DEFAULT_HEURISTICS[method] ?? "misplaced";
  if (typeof choice !== "string") return choice;
  const { estimate, admissible } = heuristics[choice].create(game);
  // Presses are whole, so rounding up stays admissible, and it spares IDA* a pass for every fraction.
  // The other methods do better with the fractions, which break their ties.
  return { admissible, estimate: method === "idastar" ? (state) => Math.ceil(estimate(state)) : estimate };
}
