import { describeLevel, type Game, limits, scoreboard } from "@puzzles/cogito-core";
import type { PersonalBests } from "@puzzles/cogito-core/session";
import { html, nothing, type TemplateResult } from "lit";
import { renderButton, renderStats } from "../shared/controls.js";
import type { Panel } from "../shared/panel.js";
import type { CogitoMessages } from "./messages.js";
import { piecesOf } from "./motion.js";
import { renderPicture } from "./picture.js";
import { isPlainLevel } from "./settings.js";

export interface PanelView {
  game: Game;
  bests: PersonalBests;
  text: CogitoMessages;
  goToLevel(level: number): void;
}

export interface ResultView extends PanelView {
  elapsedMs: number;
  isRecord: boolean;
  parPending: boolean;
  newGame(): void;
}

const LEVELS_PER_OBJECTIVE: number = 12;
const DESIGNED_OBJECTIVES: number = 12;

export function resultPanel({ game, bests, text, ...view }: ResultView): Omit<Panel, "name"> {
  const { setup } = game;
  const level = isPlainLevel(setup) ? setup.level : undefined;
  const best = level && bests[level];
  const next = level && level < limits.level ? level + 1 : undefined;
  const body = html`
    ${renderStats([
      ["result-moves", text.moves, game.moveCount],
      ["result-par", text.par, setup.par ?? (view.parPending ? "…" : "–")],
      ["result-time", text.time, scoreboard(game, view.elapsedMs).time],
    ])}
    ${
      best
        ? html`<p part="personal-best">
            ${view.isRecord ? html`<strong>${text.newBest}</strong>` : nothing}
            ${text.personalBest(best.moves, scoreboard(game, best.elapsedMs).time)}
          </p>`
        : nothing
    }
    <div class="actions">
      ${renderButton(text.shuffleAgain, view.newGame, !next)}
      ${next ? html`<button class="button primary" part="button" data-first @click=${() => view.goToLevel(next)}>${text.nextLevel}</button>` : nothing}
    </div>`;
  return { title: text.won(setup.level), body, festive: true };
}

function renderObjective(first: number, { game, bests, text, goToLevel }: PanelView): TemplateResult {
  const { name, goal } = describeLevel(first);
  const renderLevel = (_: unknown, index: number): TemplateResult => {
    const level = first + index;
    const label = text.levelButton(level, bests[level]?.moves);
    const current = level === game.setup.level;
    return html`<button class="level ${bests[level] ? "done" : ""}" aria-label=${label} title=${label} aria-current=${current} ?data-first=${current} @click=${() => goToLevel(level)}>${level}</button>`;
  };
  return html`
    <li>
      <div class="well">${renderPicture({ label: text.objectiveName(name), pieces: piecesOf(goal) })}</div>
      <div class="numbers">${Array.from({ length: LEVELS_PER_OBJECTIVE }, renderLevel)}</div>
    </li>`;
}

export function levelsPanel(view: PanelView): Omit<Panel, "name"> {
  const { text } = view;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    view.goToLevel(Number(new FormData(event.target as HTMLFormElement).get("level")));
  };
  const body = html`
    <ol class="objectives">
      ${Array.from({ length: DESIGNED_OBJECTIVES }, (_, index) => renderObjective(index * LEVELS_PER_OBJECTIVE + 1, view))}
    </ol>
    <form class="any-level" @submit=${submit}>
      <label>${text.anyLevel}<input name="level" type="number" inputmode="numeric" required min="1" max=${limits.level} /></label>
      <button class="button" part="button">${text.go}</button>
    </form>`;
  return { title: text.levels, body };
}
