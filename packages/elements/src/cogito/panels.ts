import { describeLevel, isLevel, limits, scoreboard } from "@puzzles/cogito-core";
import type { PersonalBests } from "@puzzles/cogito-core/session";
import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { Control } from "../shared/controls.js";
import { SMALL, WIDE } from "../shared/layout.js";
import { helpPanel, type Panel, panelStyles, renderButton } from "../shared/panel.js";
import { renderStats } from "../shared/toolbar.js";
import { type FreePlayView, freePlayPanel } from "./free-play.js";
import { renderPicture } from "./picture.js";

export interface PanelView extends FreePlayView {
  bests: PersonalBests;
  elapsedMs: number;
  isRecord: boolean;
  helped: boolean;
  parPending: boolean;
  solverFailed: boolean;
  hasControl(control: Control): boolean;
  /** The level that the player may go on to. */
  nextLevel: number | undefined;
  goToLevel(level: number): void;
  openPanel(name: string): void;
  newGame(): void;
}

const LEVELS_PER_OBJECTIVE: number = 12;
const DESIGNED_OBJECTIVES: number = 12;

function resultPanel({ game, bests, text, ...view }: PanelView): Panel {
  const { setup } = game;
  const level = isLevel(setup) ? setup.level : undefined;
  const best = level && bests[level];
  const next = view.nextLevel;
  const body = html`
    ${renderStats([
      ["result-moves", text.moves, game.moveCount],
      ["result-par", text.par, setup.par ?? (view.parPending ? "…" : "–")],
      ["result-time", text.time, scoreboard(game, view.elapsedMs).time],
    ])}
    ${view.helped ? html`<p class="muted" part="helped">${text.helped}</p>` : nothing}
    ${
      best
        ? html`<p part="personal-best">
            ${view.isRecord ? html`<strong>${text.newBest}</strong>` : nothing}
            ${text.personalBest(best.moves, scoreboard(game, best.elapsedMs).time, !!best.helped)}
          </p>`
        : nothing
    }
    ${view.solverFailed ? html`<p class="muted">${text.solverFailed}</p>` : nothing}
    <div class="actions">
      ${view.hasControl("new-game") ? renderButton(text.shuffleAgain, view.newGame, !next) : nothing}
      ${next ? html`<button class="button primary" part="button" data-first @click=${() => view.goToLevel(next)}>${text.nextLevel}</button>` : nothing}
    </div>`;
  return { title: text.won(setup.level), body, festive: true };
}

function renderObjective(first: number, { game, bests, text, goToLevel }: PanelView): TemplateResult {
  const { name, goal } = describeLevel(first);
  const renderLevel = (_: unknown, index: number): TemplateResult => {
    const level = first + index;
    const best = bests[level];
    const label = text.levelButton(level, best?.moves, !!best?.helped);
    const current = level === game.setup.level;
    return html`<button class="level ${best ? (best.helped ? "helped" : "done") : ""}" aria-label=${label} title=${label} aria-current=${current} ?data-first=${current} @click=${() => goToLevel(level)}>${level}</button>`;
  };
  return html`
    <li>
      <div class="well">${renderPicture({ label: text.objectiveName(name), goal })}</div>
      <div class="numbers">${Array.from({ length: LEVELS_PER_OBJECTIVE }, renderLevel)}</div>
    </li>`;
}

function levelsPanel(view: PanelView): Panel {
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
      ${renderButton(text.freePlay, () => view.openPanel("free-play"), true)}
    </form>`;
  return { title: text.levels, body };
}

export const PANELS: Readonly<Record<string, (view: PanelView) => Panel>> = {
  help: ({ text }) => helpPanel(text),
  result: resultPanel,
  levels: levelsPanel,
  "free-play": freePlayPanel,
};

export const panelsStyles: CSSResult = css`
  ${panelStyles}
  /* Once the last press has played out, the finished picture makes room for the result. */
  .frame { --_result: min(15.5rem, 55cqh); }
  .play:has(+ .result) > .stats { opacity: 0; animation: recede 260ms 600ms backwards; }
  .play:has(+ .result) > .stage { grid-area: 1 / 1 / -1 / -1; margin-bottom: var(--_result); animation: stay 600ms, appear 260ms 600ms; }
  @keyframes stay { from, to { grid-area: stage; margin: 0; } }
  .result .panel { max-height: var(--_result); gap: 0.5rem; padding: 1rem; }
  .result .panel .stats { padding: 0.4rem; }
  .result strong { color: var(--_accent); }
  @container ${WIDE} {
    .frame > .play { --_result: 0; }
    .play:has(+ .result) > .stage { margin-right: min(20.5rem, 50cqw); }
    .scrim.result { justify-content: end; padding: var(--_pad) max(var(--_pad), (100cqw - 100cqh * var(--_aspect) - 19rem) / 2); }
    .result .panel { width: min(20rem, 49cqw); max-height: 100%; }
  }
  @container ${SMALL} {
    .play:has(+ .result) > .stage { grid-area: stage; margin: 0; animation: none; }
    .result .panel { max-height: 100%; padding: 0.5rem; }
    @container (aspect-ratio > 1.4) {
      .scrim.result { justify-content: end; }
      .result .panel { width: min(20rem, 50cqw); }
    }
  }

  .levels .panel { --_ratio: 1; grid-template-rows: auto minmax(0, 1fr) auto; width: min(100%, 52rem); }
  .objectives { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 1rem 1.5rem; padding: 0.4rem; overflow: auto; list-style: none; }
  .objectives li { display: grid; grid-template-columns: min(4.25rem, 24%) 1fr; gap: 0.6rem; align-items: center; }
  .numbers { display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: 0.2rem; }
  .level { height: 2.15rem; border-radius: 0.5rem; background: var(--_surface); font-size: 0.8125rem; font-weight: 600; }
  .level:hover { box-shadow: inset 0 0 0 1px var(--_accent); }
  .level.done { background: var(--_accent); color: var(--_on-accent); }
  .level.helped { border: 2px dashed var(--_accent); }
  .level[aria-current="true"] { box-shadow: inset 0 0 0 2px var(--_text); }
  .any-level { display: flex; flex-wrap: wrap; align-items: end; gap: 0.5rem; }
  .any-level label { flex: 1 1 3rem; max-width: 9rem; }
  .any-level .button { flex: none; min-height: 2.5rem; padding-inline: 0.75rem; }
  .any-level .primary { margin-left: auto; }
  .field-rule { grid-column: span 2; }
`;
