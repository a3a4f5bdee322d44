import { describeLevel, type Game, isLevel, isLoopover, type Setup, scoreboard } from "@puzzles/cogito-core";
import { html, nothing, type TemplateResult } from "lit";
import { renderBoardText, renderStats } from "../shared/widgets.js";
import type { CogitoMessages } from "./messages.js";
import { piecesOf } from "./motion.js";
import { renderPicture } from "./picture.js";

/** The line on top. Without `elapsedMs` it has no clock. */
export function renderCounters(
  game: Game,
  elapsedMs: number | undefined,
  text: CogitoMessages,
): TemplateResult {
  const { time, level, moves, mysteriousNumber } = scoreboard(game, elapsedMs ?? 0);
  const mystery = html`<span aria-hidden="true">${text.mysteriousLabel}</span><span class="unseen">${text.mysteriousNumber}</span>`;
  return renderStats([
    ["time", text.time, elapsedMs === undefined ? null : time],
    ["level", text.level, level],
    ["moves", text.moves, moves],
    ["par", text.par, level === null ? (game.setup.par ?? null) : null],
    ["mysterious-number", mystery, mysteriousNumber],
  ]);
}

export function explainRule({ rule }: Setup, text: CogitoMessages): string {
  return typeof rule === "number" ? text.rules[rule - 1]! : text.customRule;
}

export function countMisplaced({ board, setup }: Game): number {
  return piecesOf(board).filter(({ kind, x, y }) => setup.goal[y]![x] !== kind).length;
}

export function renderObjective(setup: Setup, revealed: boolean, text: CogitoMessages): TemplateResult {
  const name = isLevel(setup)
    ? text.objectiveName(describeLevel(setup.level).name)
    : isLoopover(setup.goal)
      ? text.goals.loopover
      : nothing;
  return html`
    <div class="objective" part="objective">
      <div class="well" part="well">${renderPicture({ label: text.objective, goal: setup.goal })}</div>
      <div class="caption">
        <p class="label">${revealed ? text.rule : text.objective}</p>
        ${
          revealed
            ? html`<p class="explanation" part="explanation">${explainRule(setup, text)}</p>`
            : html`<p class="name">${name}</p>`
        }
      </div>
      ${renderBoardText(text.objective, setup.goal, text)}
    </div>`;
}
