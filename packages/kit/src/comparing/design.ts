import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, refuseBeside, wholeNumber } from "../fields.js";
import { quote } from "../quote.js";
import { checkSeed, type Seed } from "../random.js";
import type { Compared, Experiment } from "./types.js";

/** A method or a heuristic. Without a name, its rows have the one that the solver reports. */
interface Choice {
  readonly name: string | undefined;
  readonly use: unknown;
  readonly options?: { readonly heuristic?: unknown };
}

/** A way of solving. */
export interface Contestant {
  readonly method: Choice;
  readonly heuristic: Choice;
}

/** A board that is given, or the options that deal it when its turn comes. */
export type Board<G> =
  | { readonly game: G; readonly id?: unknown; readonly dealing?: undefined }
  | { readonly dealing: { readonly seed: Seed } };

const MAX_COUNT: number = 100_000;
const DEFAULT: Choice = { name: undefined, use: undefined };

/** Each method with each heuristic. */
export function contestantsOf(experiment: Experiment<unknown>): Contestant[] {
  // The options of a single `solve` are lists of one.
  const { method, heuristic } = experiment as Readonly<Record<string, unknown>>;
  const heuristics = choicesOf("heuristics", experiment.heuristics ?? (heuristic ? [heuristic] : []));
  const methods = choicesOf("methods", experiment.methods ?? (method ? [method] : []));
  if (methods.length === 0) methods.push(...choicesOf("methods", [heuristics.length > 0 ? "astar" : "auto"]));
  const contestants = methods.flatMap((method: Choice): Contestant[] => {
    const own = method.options?.heuristic;
    const guides = own ? choicesOf("heuristics", [own]) : heuristics;
    return (method.use === "auto" || guides.length === 0 ? [DEFAULT] : guides).map(
      (heuristic: Choice): Contestant => ({ method, heuristic }),
    );
  });
  const names = new Set<string>();
  for (const { method, heuristic } of contestants) {
    const name = [method.name, heuristic.name].filter(Boolean).join(" with ");
    // The summary would mix their runs.
    if (names.has(name)) throw new PuzzleError("repeated-name", { name }, `${quote(name)} is listed twice`);
    names.add(name);
  }
  return contestants;
}

/** The boards, size by size. */
export function boardsOf<G extends Compared>(
  experiment: Experiment<G>,
  createGame: (options: object) => G,
): Board<G>[] {
  const { games, dealing, count = 10 } = experiment;
  if (games !== undefined) {
    refuseBeside("games", { ...experiment }, ["dealing", "sizes", "count", "seed"]);
    return listOf("games", games).map((given): Board<G> => {
      if (Object(given).error) throw Object(given).error;
      return "game" in Object(given) ? (given as { game: G }) : { game: given as G };
    });
  }
  checkField("count", count, wholeNumber(1, MAX_COUNT), "a whole number from 1 to 100,000");
  const sizes = new Map(listOf("sizes", experiment.sizes).map((size) => [String(size), size]));
  return (sizes.size > 0 ? [...sizes.values()] : [undefined]).flatMap((size): Board<G>[] => {
    const options = { ...(typeof dealing === "function" ? dealing(size) : dealing), ...(size && { size }) };
    // A bad size is refused now, not after the runs before it.
    createGame({ ...options, targetPar: undefined });
    const first = checkSeed(experiment.seed ?? options.seed ?? 1);
    return Array.from({ length: count }, (_: unknown, index: number) => ({
      dealing: { ...options, seed: index === 0 ? first : `${first}/${index}` },
    }));
  });
}

function choicesOf(field: string, given: readonly unknown[]): Choice[] {
  let unnamed = 0;
  return [...new Set(listOf(field, given))].map((each: unknown): Choice => {
    if (typeof each === "string") return { name: each, use: each };
    if (!("use" in Object(each))) return { name: unnamed++ ? `custom ${unnamed}` : "custom", use: each };
    checkField("name", (each as Choice).name, v.string(), "a text");
    return each as Choice;
  });
}

function listOf<T>(field: string, value: readonly T[] | undefined): readonly T[] {
  return checkField(field, value ?? [], v.custom<T[]>(Array.isArray), "a list");
}
