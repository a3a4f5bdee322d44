import { type AlgorithmName, guidedAlgorithms } from "@puzzles/search";
import { html, type TemplateResult } from "lit";
import { renderSelect } from "../controls.js";
import type { Lab } from "./lab.js";

/** Which solver to run. What is missing or empty has its default. */
export interface SolverChoice {
  readonly method: string;
  readonly heuristic?: string;
  readonly effort?: string;
}

export const ALGORITHM_NAMES: Readonly<Record<AlgorithmName, string>> = {
  astar: "A*",
  ucs: "Uniform cost",
  bfs: "Breadth-first",
  greedy: "Greedy",
  bidirectional: "Bidirectional",
  beam: "Beam",
  anytime: "Anytime A*",
  dfs: "Depth-first",
  idastar: "IDA*",
  iddfs: "Iterative deepening",
};
const METHOD_NAMES: Readonly<Record<string, string>> = { auto: "Tuned solver", ...ALGORITHM_NAMES };

export function isGuided(method: string): boolean {
  return guidedAlgorithms.some((name) => name === method);
}

function methodName(method: string): string {
  return Object.hasOwn(METHOD_NAMES, method) ? METHOD_NAMES[method]! : method;
}

export function solverName({ method, heuristic, effort }: SolverChoice): string {
  return [methodName(method), heuristic || effort].filter(Boolean).join(", ");
}

/** Reads a link's list of solvers, such as `auto:quick,astar:misplaced,bfs`. */
export function parseSolvers(text: string): SolverChoice[] {
  return [...new Set(text.split(","))].map((each): SolverChoice => {
    const [method = "", detail] = each.split(":");
    return method === "auto" ? { method, effort: detail } : { method, heuristic: detail };
  });
}

export function formatSolvers(choices: readonly SolverChoice[]): string {
  return choices
    .map(({ method, heuristic, effort }) => [method, heuristic || effort].filter(Boolean).join(":"))
    .join();
}

/** The algorithm, and its effort or its heuristic. */
export function renderSolverFields(
  { game, solver }: Lab,
  { method, heuristic = "", effort = "" }: SolverChoice,
  choose: (choice: SolverChoice) => unknown,
): TemplateResult {
  const efforts = ["", ...(game.puzzle.solverSettings.effort?.choices ?? [])];
  const heuristics = ["", ...Object.keys(solver.heuristics)];
  const nameOf = (name: string): string =>
    name || (method === "auto" || isGuided(method) ? "Default" : "Not used");
  const chooseMethod = (to: string): unknown =>
    choose({ method: to, heuristic: isGuided(to) ? heuristic : "" });
  const chooseHeuristic = isGuided(method) ? (to: string) => choose({ method, heuristic: to }) : undefined;
  return html`
    ${renderSelect("Algorithm", method, solver.methods, methodName, chooseMethod)}
    ${
      method === "auto"
        ? renderSelect("Effort", effort, efforts, nameOf, (to) => choose({ method, effort: to }))
        : renderSelect("Heuristic", heuristic, heuristics, nameOf, chooseHeuristic)
    }`;
}
