import type { Experiment, PuzzleSolver } from "@puzzles/kit/session";
import type { CompareFlags } from "../arguments/flags.js";
import { heuristicOf, methodOf } from "../batch/solve-options.js";
import { note } from "../terminal/output.js";

type Method = { readonly name: string; readonly use: string; readonly options: object };

/** The options that only some methods have. The first of those is the default method where the option is given. */
const METHODS_WITH: Readonly<Record<string, readonly string[]>> = {
  weight: ["astar", "anytime"],
  width: ["beam"],
  effort: ["auto"],
};

/** A method for each value of an option that it has. A repeated option shows in their names. */
function withEach(method: Method, option: string, values: readonly unknown[]): Method[] {
  if (METHODS_WITH[option]?.includes(method.use) === false) return [method];
  return values.map((value) => ({
    name:
      values.length > 1
        ? `${method.name} ${typeof value === "number" ? `${option}=` : ""}${value}`
        : method.name,
    use: method.use,
    options: { ...method.options, [option]: value },
  }));
}

/** The methods and heuristics that the repeated flags name. */
export async function methodsOf(
  flags: CompareFlags,
  solver: PuzzleSolver,
): Promise<Pick<Experiment, "methods" | "heuristics">> {
  const values: Record<string, readonly unknown[] | undefined> = {
    weight: flags.weight,
    width: flags.width,
    ...flags.solverSettings,
  };
  const options = Object.keys(values).filter((option) => values[option]);
  const implied = options.flatMap((option) => METHODS_WITH[option]?.[0] ?? []);
  if (flags.heuristic && !implied.some((name) => name !== "auto")) implied.push("astar");
  const typed = flags.search_method ?? (implied.length > 0 ? implied : ["auto"]);
  const names = [...new Set(typed.map((name) => methodOf(name, solver)))];

  let methods = names.map((name): Method => ({ name, use: name, options: {} }));
  for (const option of options) {
    const users = METHODS_WITH[option];
    if (users && !users.some((name) => names.includes(name)))
      note(
        `${flags.typed[option] ?? `--${option}`} is only for ${users.join(" and ")}; add --search_method ${users[0]}`,
      );
    methods = methods.flatMap((method) => withEach(method, option, [...new Set(values[option])]));
  }
  if (flags.heuristic && names.every((name) => name === "auto"))
    note("the method is auto, which does not use --heuristic; choose another with --search_method");
  const heuristics = await Promise.all((flags.heuristic ?? []).map((name) => heuristicOf(name, solver)));
  return { methods, heuristics };
}
