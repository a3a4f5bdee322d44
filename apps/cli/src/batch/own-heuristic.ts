import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Heuristic } from "@puzzles/search";
import { UsageError } from "../exit.js";

/** Whether `--heuristic` was given a module's path, and not a name. */
export function isModule(heuristic: string | undefined): heuristic is string {
  return heuristic !== undefined && /[/\\]|\.[cm]?[jt]s$/i.test(heuristic);
}

function describe(value: unknown): string {
  return value instanceof Error
    ? String(value).split("\n")[0]!
    : inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 80);
}

/** A module's default export. Whatever goes wrong with it, now or in a search, names the module. */
export async function loadHeuristic(path: string): Promise<Heuristic<unknown>> {
  const fault = (problem: string): UsageError =>
    new UsageError(`the heuristic ${path} ${problem}`, "bad-heuristic");
  if (!existsSync(path)) throw fault("cannot be loaded: there is no such file");
  const { default: own } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw fault(`cannot be loaded: ${describe(error)}`);
  });
  const given = typeof own === "function" ? { estimate: own, admissible: false } : own;
  if (typeof given?.estimate !== "function")
    throw fault("must have a function, or { estimate, admissible }, as its default export");
  const estimate = (state: unknown): number => {
    let value: unknown;
    try {
      value = given.estimate(state);
    } catch (error) {
      throw fault(`threw ${describe(error)}`);
    }
    if (typeof value === "number" && value >= 0) return value;
    // An async function that fails would otherwise end the process.
    if (value instanceof Promise) value.catch(() => {});
    throw fault(`returned ${value instanceof Promise ? "a promise" : describe(value)}, not a number from 0`);
  };
  return { admissible: given.admissible, estimate };
}
