import { guidedAlgorithms } from "@puzzles/search";
import { html, nothing, type TemplateResult } from "lit";
import { type Choice, renderSelect } from "../fields.js";
import type { Recipe, Workshop } from "./workshop.js";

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

function isGuided(method: string): boolean {
  return guidedAlgorithms.some((name) => name === method);
}

export function methodName(method: string): string {
  return Object.hasOwn(METHOD_NAMES, method) ? METHOD_NAMES[method]! : method;
}

/** The algorithm, and its effort or its heuristic. The fields write into `recipe`. */
export function renderRecipeFields(workshop: Workshop, recipe: Recipe): TemplateResult {
  const methods = workshop.methods.map((method): Choice => [method, methodName(method)]);
  const chooseMethod = (method: string): unknown =>
    Object.assign(recipe, {
      method,
      effort: undefined,
      heuristic: isGuided(method) ? recipe.heuristic : undefined,
    });
  const guided = isGuided(recipe.method);
  return html`
    ${renderSelect("Algorithm", recipe.method, methods, chooseMethod)}
    ${
      recipe.method === "auto"
        ? renderSelect(
            "Effort",
            recipe.effort ?? "",
            [["", "Default"], ...workshop.efforts],
            (effort) => (recipe.effort = effort || undefined),
          )
        : renderSelect(
            "Heuristic",
            recipe.heuristic ?? "",
            [["", guided ? "Default" : "Not used"], ...Object.keys(workshop.heuristics)],
            (heuristic) => (recipe.heuristic = heuristic || undefined),
            !guided,
          )
    }`;
}

export function renderModes(
  { modes }: Workshop,
  recipe: Pick<Recipe, "modes">,
): TemplateResult | typeof nothing {
  if (modes.length === 0) return nothing;
  return renderSelect("Moves", recipe.modes ?? "orthogonal", modes, (chosen) => (recipe.modes = chosen));
}

export function renderTimeLimit(seconds: number, choose: (seconds: number) => void): TemplateResult {
  const choices = [1, 3, 10, 60, 600].map(
    (each): Choice => [String(each), each < 60 ? `${each} s` : `${each / 60} min`],
  );
  return renderSelect("Time limit", String(seconds), choices, (value) => choose(Number(value)));
}
