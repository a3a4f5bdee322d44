import { guidedAlgorithms } from "@puzzles/search";
import { html, type TemplateResult } from "lit";
import { type Choice, choiceValue, renderSelect } from "../fields.js";
import { InputError, type Params } from "../params.js";
import type { BoardPanel } from "./board-panel.js";

/** Which solver to run. What is missing has its default. */
export interface SolverChoice {
  readonly method: string;
  readonly heuristic?: string;
  readonly effort?: string;
}

/** A tab is given less than a process. */
export const MEMORY_LIMIT_MB: number = 512;

const METHOD_NAMES: Readonly<Record<string, string>> = {
  auto: "Tuned solver",
  astar: "A*",
  idastar: "IDA*",
  greedy: "Greedy",
  bfs: "Breadth-first",
  dfs: "Depth-first",
  iddfs: "Iterative deepening",
  ucs: "Uniform cost",
  beam: "Beam",
  anytime: "Anytime A*",
  bidirectional: "Bidirectional",
};

export function isGuided(method: string): boolean {
  return guidedAlgorithms.some((name) => name === method);
}

function methodName(method: string): string {
  return Object.hasOwn(METHOD_NAMES, method) ? METHOD_NAMES[method]! : method;
}

export function solverName({ method, heuristic, effort }: SolverChoice): string {
  return [methodName(method), heuristic ?? effort].filter(Boolean).join(", ");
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
    .map(({ method, heuristic, effort }) => [method, heuristic ?? effort].filter(Boolean).join(":"))
    .join();
}

/** Reads a link's time limit, in seconds. */
export function parseTimeLimit(text: string): number {
  if (Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw new InputError("its timeLimit must be a number of seconds above 0");
}

/** The algorithm, and its effort or its heuristic. */
export function renderSolverFields(
  { game, solver }: BoardPanel,
  { method, heuristic, effort }: SolverChoice,
  choose: (choice: SolverChoice) => unknown,
): TemplateResult {
  const methods = solver.methods.map((each): Choice => [each, methodName(each)]);
  const efforts: Choice[] = [["", "Default"], ...(game.puzzle.solverSettings.effort?.choices ?? [])];
  const guided = isGuided(method);
  const heuristics: Choice[] = [["", guided ? "Default" : "Not used"], ...Object.keys(solver.heuristics)];
  return html`
    ${renderSelect("Algorithm", method, methods, (to) => choose({ method: to, heuristic: isGuided(to) ? heuristic : undefined }))}
    ${
      method === "auto"
        ? renderSelect("Effort", effort ?? "", efforts, (to) => choose({ method, effort: to || undefined }))
        : renderSelect(
            "Heuristic",
            heuristic ?? "",
            heuristics,
            (to) => choose({ method, heuristic: to || undefined }),
            !guided,
          )
    }`;
}

/** A link's values for the game's own options of a solver, such as its modes. */
export function gameOptionsIn(params: Params, { game, position }: BoardPanel): Params {
  return Object.fromEntries(game.solverFields(position).map(({ name }) => [name, params[name]]));
}

/** Those of the game's own options that the board on show allows. */
export function allowedOptions(options: Params, { game, position }: BoardPanel): Params {
  const fields = game.solverFields(position);
  return Object.fromEntries(
    fields.map(({ name, choices }) => [
      name,
      choices.map(choiceValue).find((value) => value === options[name]),
    ]),
  );
}

export function renderGameOptions(
  { game, position }: BoardPanel,
  options: Params,
  choose: (options: Params) => unknown,
): TemplateResult[] {
  return game
    .solverFields(position)
    .map(({ name, label, choices }) =>
      renderSelect(label, options[name] ?? choiceValue(choices[0]!), choices, (to) =>
        choose({ ...options, [name]: to }),
      ),
    );
}

export function renderTimeLimit(seconds: number, choose: (seconds: number) => void): TemplateResult {
  const choices = [...new Set([1, 3, 10, 60, 600, seconds])].map(
    (each): Choice => [String(each), each % 60 ? `${each} s` : `${each / 60} min`],
  );
  return renderSelect("Time limit", String(seconds), choices, (value) => choose(Number(value)));
}
