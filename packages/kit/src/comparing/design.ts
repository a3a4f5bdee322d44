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
  return methods.flatMap((method: Choice): Contestant[] =>
    (method.use === "auto" || heuristics.length === 0 ? [DEFAULT] : heuristics).map(
      (heuristic: Choice): Contestant => ({ method, heuristic }),
    ),
  );
}

/** The boards, size by size. */
export function boardsOf<G extends Compared>(experiment: Experiment<G>): Board<G>[] {
  const { games, dealing, count = 10 } = experiment;
  if (games !== undefined) {
    refuseBeside("games", { ...experiment }, ["dealing", "sizes", "count", "seed"]);
    return listOf("games", games).map((given): Board<G> => {
      if (Object(given).error) throw Object(given).error;
      return "game" in Object(given) ? (given as { game: G }) : { game: given as G };
    });
  }
  checkField("count", count, wholeNumber(1, MAX_COUNT), "a whole number from 1 to 100,000");
  const first = checkSeed(experiment.seed ?? Object(dealing).seed ?? 1);
  const sizes = new Map(listOf("sizes", experiment.sizes).map((size) => [String(size), { size }]));
  return (sizes.size > 0 ? [...sizes.values()] : [{}]).flatMap((size: object): Board<G>[] =>
    Array.from({ length: count }, (_: unknown, index: number) => ({
      dealing: { ...dealing, ...size, seed: index === 0 ? first : `${first}/${index}` },
    })),
  );
}

// No two share a name, or the summary would mix their runs.
function choicesOf(field: string, given: readonly unknown[]): Choice[] {
  const choices = new Map<string, Choice>();
  let unnamed = 0;
  for (const each of new Set(listOf(field, given))) {
    const choice: Choice =
      "use" in Object(each)
        ? (each as Choice)
        : { name: typeof each === "string" ? each : unnamed++ ? `custom ${unnamed}` : "custom", use: each };
    const name = checkField("name", choice.name, v.string(), "a text");
    if ((choices.get(name) ?? choice).use !== choice.use)
      throw new PuzzleError("repeated-name", { name }, `two ${field} have the name ${quote(name)}`);
    choices.set(name, choice);
  }
  return [...choices.values()];
}

function listOf<T>(field: string, value: readonly T[] | undefined): readonly T[] {
  return checkField(field, value ?? [], v.custom<T[]>(Array.isArray), "a list");
}
