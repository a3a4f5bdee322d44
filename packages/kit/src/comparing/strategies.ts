import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, type Options } from "../fields.js";
import { quote } from "../quote.js";
import { checkList } from "./boards.js";
import type { Experiment } from "./types.js";

/** A method or a heuristic. Without a name, its rows have the one that the solver reports. */
interface Choice {
  readonly name: string | undefined;
  readonly use: unknown;
  readonly options?: { readonly heuristic?: unknown };
}

/** A method with a heuristic, by the names that its rows get. */
export interface Strategy {
  readonly method: string;
  readonly heuristic: string | undefined;
  /** The heuristics that the method also runs with by name. Its default must not pass for one of them. */
  readonly takenNames: readonly string[];
  /** What its runs pass to `solve`, beyond the experiment's options. */
  readonly options: Options;
}

const DEFAULT: Choice = { name: undefined, use: undefined };

/** Each method with each heuristic. */
export function strategiesOf(experiment: Experiment): Strategy[] {
  // The options of a single `solve` are lists of one.
  const { method, heuristic } = experiment as Readonly<Record<string, unknown>>;
  const heuristics = choicesOf("heuristics", experiment.heuristics ?? (heuristic ? [heuristic] : []));
  const methods = choicesOf("methods", experiment.methods ?? (method ? [method] : []));
  if (methods.length === 0) methods.push(...choicesOf("methods", [heuristics.length > 0 ? "astar" : "auto"]));

  const strategies = methods.flatMap((method): Omit<Strategy, "takenNames">[] => {
    const own = method.options?.heuristic;
    const listed = own ? choicesOf("heuristics", [own]) : heuristics;
    const choices = method.use === "auto" || listed.length === 0 ? [DEFAULT] : listed;
    return choices.map(({ name, use }) => ({
      method: method.name!,
      heuristic: name,
      options: { ...method.options, method: method.use, heuristic: use },
    }));
  });
  const names = strategies.map(({ method, heuristic }) => [method, heuristic].filter(Boolean).join(" with "));
  const name = names.find((each, index) => names.indexOf(each) < index);
  if (name !== undefined) throw new PuzzleError("repeated-name", { name }, `${quote(name)} is listed twice`);
  return strategies.map((strategy): Strategy => {
    const siblings = strategies.filter(({ method }) => method === strategy.method);
    return { ...strategy, takenNames: siblings.flatMap(({ heuristic }) => heuristic ?? []) };
  });
}

function choicesOf(option: string, given: readonly unknown[]): Choice[] {
  let unnamed = 0;
  return [...new Set(checkList(option, given))].map((each): Choice => {
    if (each === undefined && option === "heuristics") return DEFAULT;
    if (typeof each === "string") return { name: each, use: each };
    if (!("use" in Object(each))) return { name: unnamed++ ? `custom ${unnamed}` : "custom", use: each };
    checkField("name", (each as Choice).name, v.string(), "a text");
    return each as Choice;
  });
}
