import type { Experiment, PuzzleSolver } from "@puzzles/kit/session";
import type { CompareFlags } from "../arguments/flags.js";
import { heuristicOf, methodOf, noteUnused } from "../batch/solve-options.js";

type Method = { readonly name: string; readonly use: string; readonly options: object };

const SETTINGS = ["weight", "width", "effort", "modes"] as const;

/** A method for each value of a flag. A flag that was repeated shows in their names. */
function withEach(
  method: Method,
  setting: (typeof SETTINGS)[number],
  values: readonly unknown[] = [],
): Method[] {
  const applies = setting === "modes" || (setting === "effort") === (method.use === "auto");
  const distinct = [...new Set(values)];
  if (!applies || distinct.length === 0) return [method];
  return distinct.map((value) => ({
    name:
      distinct.length > 1
        ? `${method.name} ${typeof value === "number" ? `${setting}=` : ""}${value}`
        : method.name,
    use: method.use,
    options: { ...method.options, [setting]: value },
  }));
}

/** The methods and heuristics that the repeated flags name. */
export async function contestantsOf(
  flags: CompareFlags,
  solver: PuzzleSolver,
): Promise<Pick<Experiment, "methods" | "heuristics">> {
  const isGuided = (flags.heuristic ?? flags.weight ?? flags.width) !== undefined;
  const names = new Set(
    (flags.search_method ?? [isGuided ? "astar" : "auto"]).map((typed) => methodOf(typed, solver)),
  );
  if ([...names].every((name) => name === "auto")) noteUnused(flags);
  let methods = [...names].map((name): Method => ({ name, use: name, options: {} }));
  for (const setting of SETTINGS)
    methods = methods.flatMap((method) => withEach(method, setting, flags[setting]));
  const heuristics = new Set<string | undefined>();
  for (const typed of flags.heuristic ?? []) heuristics.add(await heuristicOf(typed, solver));
  // Alone, the default is reported under its own name.
  if (heuristics.size === 1) heuristics.delete(undefined);
  return { methods, heuristics: [...heuristics].map((name) => name ?? { name: "default", use: undefined }) };
}
