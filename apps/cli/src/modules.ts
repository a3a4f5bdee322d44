// The user's own code: a puzzle or a heuristic. Whatever goes wrong with it names its module.
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { UsageError } from "./exit.js";

type Kind = "puzzle" | "heuristic";

/** Whether an argument is a module's path, and not a name. */
export function isModule(text: unknown): text is string {
  return typeof text === "string" && /[/\\]|\.[cm]?[jt]s$/i.test(text);
}

export function moduleError(kind: Kind, path: string, problem: string): UsageError {
  return new UsageError(`the ${kind} ${path} ${problem}`, `bad-${kind}`);
}

/** A value in one line. An error also gets its line in the module at `path`, if it arose there. */
export function describe(value: unknown, path: string): string {
  if (!(value instanceof Error)) return inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 80);
  const line = /^\d+/.exec(value.stack?.split(`${pathToFileURL(path)}:`)[1] ?? "");
  return `${String(value).split("\n")[0]}${line ? ` (line ${line})` : ""}`;
}

export async function importDefault(kind: Kind, path: string): Promise<unknown> {
  if (!existsSync(path)) throw moduleError(kind, path, "cannot be loaded: there is no such file");
  const { default: exported } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw moduleError(kind, path, `cannot be loaded: ${describe(error, path)}`);
  });
  // A module that was compiled to CommonJS has its default export one level down.
  return exported?.__esModule ? exported.default : exported;
}

/** Loads a function, `{ estimate, admissible }`, or `{ create(game) }` that returns either of those. */
export async function loadHeuristic(path: string): Promise<object> {
  const fault = (problem: string): UsageError => moduleError("heuristic", path, problem);
  const call = (run: () => unknown): unknown => {
    let value: unknown;
    try {
      value = run();
    } catch (error) {
      throw fault(`threw ${describe(error, path)}`);
    }
    if (!(value instanceof Promise)) return value;
    // An async function that fails would otherwise end the process.
    value.catch(() => {});
    throw fault("returned a promise, but must answer at once");
  };
  const checked = (own: unknown, problem: string): object => {
    const given = typeof own === "function" ? { estimate: own, admissible: false } : Object(own);
    if (typeof given.estimate !== "function") throw fault(problem);
    const estimate = (state: unknown): number => {
      const value = call(() => given.estimate(state));
      if (typeof value === "number" && value >= 0) return value;
      throw fault(`returned ${describe(value, path)}, not a number from 0`);
    };
    return { admissible: given.admissible, estimate };
  };
  const own = Object(await importDefault("heuristic", path));
  if (typeof own.create !== "function")
    return checked(
      own,
      "must have a function, { estimate, admissible } or { create(game) } as its default export",
    );
  const problem = "must return a function, or { estimate, admissible }, from create(game)";
  return {
    create: (game: unknown) =>
      checked(
        call(() => own.create(game)),
        problem,
      ),
  };
}
