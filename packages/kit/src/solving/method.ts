import {
  type Algorithm,
  type AlgorithmName,
  type AlgorithmOptions,
  algorithms,
  type Expansion,
  type Heuristic,
  type Problem,
  type Search,
  type SearchOptions,
} from "@puzzles/search";
import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField } from "../fields.js";
import { checkChoice, checkHeuristicChoice } from "./options.js";

/** An algorithm of your own, or any of `algorithms`. It is handed all the options of the call. */
export type OwnMethod = Algorithm<AlgorithmOptions>;

/** What `solve` passes on to an algorithm. `auto` takes none of it. `S` is the state of the game's problem. */
export interface MethodOptions<S> extends AlgorithmOptions {
  /** Drop every way of more moves than this. Default: no limit. */
  readonly maxCost?: number | undefined;
  /** Sees each expansion. */
  readonly onExpand?: ((expansion: Expansion<S, string>) => void) | undefined;
}

/** What really ran. */
export interface Ran<Method extends string, HeuristicName extends string> {
  /** `"custom"` for an algorithm of your own. */
  readonly method: Method | "custom";
  /** `null` for `auto`, which takes none, and `"custom"` for one of your own. */
  readonly heuristic: HeuristicName | "custom" | null;
}

type Choices<S> = MethodOptions<S> & { readonly method?: unknown; readonly heuristic?: unknown };

const RANGES: readonly (readonly [name: keyof MethodOptions<never>, min: number, max?: number])[] = [
  ["weight", 1, 1_000_000],
  ["width", 1],
  ["tableSize", 0],
  ["maxDepth", 0],
  ["maxCost", 0],
];

/** An estimate that is over a whole number by less than this is that number, badly rounded. */
const ROUNDING: number = 1e-9;

/** Checks the choice of `method` and `heuristic`, and the {@link MethodOptions}. Gives the method, by default `auto`. */
export function checkMethod<Method extends string, S>(
  options: Choices<S>,
  methods: readonly Method[],
  heuristicNames: readonly string[],
): Method | OwnMethod {
  const { method, heuristic } = options;
  checkHeuristicChoice(heuristic, heuristicNames);
  for (const [name, min, max = Infinity] of RANGES) {
    if (options[name] === undefined) continue;
    const expected = `a number from ${min}${max < Infinity ? ` to ${max}` : ""}`;
    checkField(name, options[name], v.pipe(v.number(), v.minValue(min), v.maxValue(max)), expected);
  }
  if (options.onExpand !== undefined) checkField("onExpand", options.onExpand, v.function(), "a function");
  return typeof method === "function"
    ? (method as OwnMethod)
    : checkChoice("method", method ?? "auto", methods);
}

/** The heuristic that is given, or else the method's default. A method of one's own gets that of `astar`. */
export function chooseHeuristic<Method extends string, Given, Name>(
  method: Method | OwnMethod,
  given: Given | undefined,
  defaultOf: (method: Method | "astar") => Name,
): Given | Name {
  return given ?? defaultOf(typeof method === "string" ? method : "astar");
}

/** Names a method, and the heuristic that was chosen for it. */
export function whatRan<Method extends string, Name extends string>(
  method: Method | OwnMethod,
  heuristic: Name | Heuristic<never>,
): Ran<Method, Name> {
  return {
    method: typeof method === "string" ? method : "custom",
    heuristic: method === "auto" ? null : typeof heuristic === "string" ? heuristic : "custom",
  };
}

/**
 * Starts a named algorithm, or one's own, on a game's problem. A named heuristic and one's own go through here
 * alike, so that they can be compared.
 */
export function startSearch<S>(
  method: AlgorithmName | OwnMethod,
  problem: Problem<S, string>,
  options: MethodOptions<S> & { readonly heuristic: Heuristic<S> },
): Search<S, string> {
  const algorithm: OwnMethod = typeof method === "string" ? algorithms[method] : method;
  // Moves are whole, so rounding up stays admissible, and it spares IDA* a pass for every fraction.
  // The other methods do better with the fractions, which break their ties.
  const heuristic = algorithm === algorithms.idastar ? roundedUp(options.heuristic) : options.heuristic;
  // A game is solved from its position, and its result holds games, so these two cannot be passed on.
  const passed = { ...options, heuristic, starts: undefined, states: undefined };
  const search = algorithm(problem, passed as SearchOptions<S, string>);
  if (typeof search?.advance === "function") return search;
  const message = "a method of your own must return a Search, with advance(budget), as algorithms.astar does";
  throw new PuzzleError("method-not-algorithm", {}, message);
}

function roundedUp<S>(heuristic: Heuristic<S>): Heuristic<S> {
  // What is no estimate at all goes on unchanged, for the search to refuse.
  const up = (value: number): number =>
    typeof value === "number" && value > ROUNDING ? Math.ceil(value - ROUNDING) : value;
  if (typeof heuristic === "function") return (state: S): number => up(heuristic(state));
  return { admissible: heuristic.admissible, estimate: (state: S): number => up(heuristic.estimate(state)) };
}
