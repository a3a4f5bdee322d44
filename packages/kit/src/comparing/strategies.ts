import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField } from "../fields.js";
import { quote } from "../quote.js";
import { checkList } from "./boards.js";
import type { Experiment } from "./types.js";

/** A method or a heuristic. Without a name, its rows have the one that the solver reports. */
interface Choice {
  readonly name: string | undefined;
  readonly use: unknown;
  readonly options?: { readonly heuristic?: unknown };
}

/** A method with a heuristic. */
export interface Strategy {
  readonly method: Choice;
  readonly heuristic: Choice;
  /** The heuristics that the method also runs with by name. Its default must not pass for one of them. */
  readonly takenNames?: readonly string[];
}

const DEFAULT: Choice = { name: undefined, use: undefined };

/** Each method with each heuristic. */
export function strategiesOf(experiment: Experiment): Strategy[] {
  // The options of a single `solve` are lists of one.
  const { method, heuristic } = experiment as Readonly<Record<string, unknown>>;
  const heuristics = choicesOf("heuristics", experiment.heuristics ?? (heuristic ? [heuristic] : []));
  const methods = choicesOf("methods", experiment.methods ?? (method ? [method] : []));
  if (methods.length === 0) methods.push(...choicesOf("methods", [heuristics.length > 0 ? "astar" : "auto"]));

  const strategies = methods.flatMap((method): Strategy[] => {
    const own = method.options?.heuristic;
    const choices = own ? choicesOf("heuristics", [own]) : heuristics;
    const isDefault = method.use === "auto" || choices.length === 0;
    return (isDefault ? [DEFAULT] : choices).map((heuristic) => ({ method, heuristic }));
  });
  refuseRepeats(strategies);
  return strategies.map((strategy): Strategy => {
    const siblings = strategies.filter(({ method }) => method.name === strategy.method.name);
    return { ...strategy, takenNames: siblings.flatMap(({ heuristic }) => heuristic.name ?? []) };
  });
}

function refuseRepeats(strategies: readonly Strategy[]): void {
  const names = strategies.map(({ method, heuristic }) =>
    [method.name, heuristic.name].filter(Boolean).join(" with "),
  );
  const name = names.find((each, index) => names.indexOf(each) < index);
  if (name !== undefined) throw new PuzzleError("repeated-name", { name }, `${quote(name)} is listed twice`);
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
