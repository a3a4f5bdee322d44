import { guidedAlgorithms } from "@puzzles/search";
import { html, nothing, type TemplateResult } from "lit";
import { type Choice, renderSelect } from "../fields.js";
import type { Bench } from "./bench.js";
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

export function isGuided(method: string): boolean {
  return guidedAlgorithms.some((name) => name === method);
}

function methodName(method: string): string {
  return Object.hasOwn(METHOD_NAMES, method) ? METHOD_NAMES[method]! : method;
}

export function recipeName({ method, heuristic, effort }: Recipe): string {
  return [methodName(method), heuristic ?? effort].filter(Boolean).join(", ");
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

/** The modes that were chosen, unless the bench's board forbids them. */
export function allowedModes({ workshop, position }: Bench, modes: string | undefined): string | undefined {
  return workshop.modesOf(position.setup).find(([name]) => name === modes)?.[0];
}

export function renderModes(
  { workshop, position }: Bench,
  modes: string | undefined,
  choose: (modes: string) => unknown,
): TemplateResult | typeof nothing {
  const choices = workshop.modesOf(position.setup);
  return choices[0] ? renderSelect("Moves", modes ?? choices[0][0], choices, choose) : nothing;
}

export function renderTimeLimit(seconds: number, choose: (seconds: number) => void): TemplateResult {
  const choices = [1, 3, 10, 60, 600].map(
    (each): Choice => [String(each), each < 60 ? `${each} s` : `${each / 60} min`],
  );
  return renderSelect("Time limit", String(seconds), choices, (value) => choose(Number(value)));
}
