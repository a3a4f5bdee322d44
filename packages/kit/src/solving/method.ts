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
import { checkField, checkObject, omit } from "../fields.js";
import { checkKnown, checkValues } from "../settings/check.js";
import type { Settings } from "../settings/table.js";
import { CALLBACK, checkChoice, checkLimits, LIMIT_NAMES } from "./options.js";

/**
 * An algorithm of your own, or one of `algorithms`. It receives the heuristic and every option that is not one of
 * `solve`'s own, so it can pass them all on to another algorithm.
 */
export type OwnMethod = Algorithm<AlgorithmOptions>;

/** A heuristic of your own. With `create`, it is made anew for each game, and so can read that game's goal. */
export type OwnHeuristic<G, S> = Heuristic<S> | { create(game: G): Heuristic<S> };

/** What `solve` passes on to an algorithm. `S` is the state of the game's problem. */
export interface MethodOptions<S> extends AlgorithmOptions {
  /** Drop every path of more moves than this. Default: no limit. */
  readonly maxCost?: number | undefined;
  /** Sees each expansion. */
  readonly onExpand?: ((expansion: Expansion<S, string>) => void) | undefined;
}

/** The method and the heuristic that a result came from. */
export interface MethodInfo<Method extends string, HeuristicName extends string> {
  /** `"custom"` for an algorithm of your own. */
  readonly method: Method | "custom";
  /** `null` for `auto`, which takes none, and `"custom"` for one of your own. */
  readonly heuristic: HeuristicName | "custom" | null;
}

/** What one puzzle's solver offers. */
export interface SolverChoices<Method extends string> {
  readonly methods: readonly Method[];
  readonly heuristics: object;
  /** Its further options, such as an effort. */
  readonly settings: Settings;
}

export const METHOD_OPTIONS: Settings = {
  weight: { type: "number", min: 1, max: 1_000_000 },
  width: { type: "number", min: 1 },
  tableSize: { type: "number", min: 0 },
  maxDepth: { type: "number", min: 0 },
  maxCost: { type: "number", min: 0 },
  nearest: { type: "boolean" },
};

/** An estimate that is over a whole number by less than this is that number, badly rounded. */
const ROUNDING: number = 1e-9;

/** Checks the options of `solve`. Gives the method, by default `auto`, and the options that go on to it. */
export function checkSolveOptions<Method extends string, S>(
  options: object,
  { methods, heuristics, settings }: SolverChoices<Method>,
): { readonly method: Method | OwnMethod; readonly methodOptions: MethodOptions<S> } {
  const given = checkObject("options", options);
  const { method = "auto", heuristic } = given;
  const own = [...LIMIT_NAMES, ...Object.keys(settings), "method", "heuristic"];
  const isOwnMethod = typeof method === "function";
  if (!isOwnMethod) checkKnown(given, [...own, ...Object.keys(METHOD_OPTIONS), "onExpand"]);
  checkLimits(given);
  checkValues(given, settings);
  checkValues(given, METHOD_OPTIONS);
  checkField("onExpand", given.onExpand, CALLBACK, "a function");
  if (heuristic !== undefined && !isOwnHeuristic(heuristic)) {
    checkChoice("heuristic", heuristic, Object.keys(heuristics));
  }
  return {
    method: isOwnMethod ? (method as OwnMethod) : checkChoice("method", method, methods),
    methodOptions: omit(given, own),
  };
}

function isOwnHeuristic(value: unknown): boolean {
  const { estimate, create } = Object(value);
  return [value, estimate, create].some((each: unknown): boolean => typeof each === "function");
}

/** The heuristic that is given, or else the method's default. A method of one's own gets that of `astar`. */
export function chooseHeuristic<Method extends string, Given, Name>(
  method: Method | OwnMethod,
  given: Given | undefined,
  defaultOf: (method: Method | "astar") => Name,
): Given | Name {
  return given ?? defaultOf(typeof method === "string" ? method : "astar");
}

/** Makes a heuristic for a game, if it is of the kind that needs one. `options` go to its `create`. */
export function createHeuristic<G, S>(chosen: OwnHeuristic<G, S>, game: G, options?: object): Heuristic<S> {
  if (!("create" in chosen)) return chosen;
  const create: (game: G, options?: object) => Heuristic<S> = chosen.create;
  const made = create.call(chosen, game, options);
  const expected = "a function, or an object with estimate, also when create(game) makes it";
  return checkField("heuristic", made, v.custom<Heuristic<S>>(isOwnHeuristic), expected);
}

/** Names a method, and the heuristic that was chosen for it. */
export function describeMethod<Method extends string, Name extends string>(
  method: Method | OwnMethod,
  heuristic: Name | OwnHeuristic<never, never>,
): MethodInfo<Method, Name> {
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
  const passed = omit({ ...options, heuristic }, ["starts", "states"]);
  const search = algorithm(problem, passed as SearchOptions<S, string>);
  if (typeof search?.advance === "function") return search;
  const message = "a method of your own must return a Search, with advance(budget), as algorithms.astar does";
  throw new PuzzleError("method-not-algorithm", {}, message);
}

function roundedUp<S>(heuristic: Heuristic<S>): Heuristic<S> {
  if (typeof heuristic === "function") return (state: S): number => roundUp(heuristic(state));
  return {
    admissible: heuristic.admissible,
    estimate: (state: S): number => roundUp(heuristic.estimate(state)),
  };
}

/** Rounds an estimate up to whole moves. What is no estimate at all goes on unchanged, for the search to refuse. */
export function roundUp(estimate: number): number {
  return typeof estimate === "number" && estimate > ROUNDING ? Math.ceil(estimate - ROUNDING) : estimate;
}
