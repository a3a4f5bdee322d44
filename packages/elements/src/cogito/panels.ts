import { describeLevel, type Game, isLevel, limits, scoreboard } from "@puzzles/cogito-core";
import { type PersonalBests, readSettings } from "@puzzles/cogito-core/session";
import { settings } from "@puzzles/cogito-core/settings";
import { html, nothing, type TemplateResult } from "lit";
import type { SettingValues } from "../form.js";
import { renderDealForm } from "../shared/deal-form.js";
import type { GameFrame } from "../shared/game-frame.js";
import type { Panel } from "../shared/panel.js";
import { renderButton, renderStats } from "../shared/widgets.js";
import type { CogitoMessages } from "./messages.js";
import { sizeOf } from "./motion.js";
import { renderPicture } from "./picture.js";

interface Host extends GameFrame<Game, CogitoMessages> {
  readonly bests: PersonalBests | undefined;
  /** The level that the player may go on to. */
  readonly nextLevel: number | undefined;
  goToLevel(level: number): void;
}

const LEVELS_PER_OBJECTIVE: number = 12;
const DESIGNED_OBJECTIVES: number = 12;

export function resultPanel(host: Host, isRecord: boolean): Panel {
  const { text, nextLevel } = host;
  const { game, helped, fitting, error } = host.snapshot!;
  const { setup } = game;
  const best = isLevel(setup) && host.bests?.[setup.level];
  const body = html`
    ${renderStats([
      ["result-moves", text.moves, game.moveCount],
      ["result-par", text.par, setup.par ?? (fitting ? "…" : "–")],
      ["result-time", text.time, scoreboard(game, host.session!.elapsedMs).time],
    ])}
    ${helped ? html`<p class="muted" part="helped">${text.helped}</p>` : nothing}
    ${
      best
        ? html`<p part="personal-best">
            ${isRecord ? html`<strong>${text.newBest}</strong>` : nothing}
            ${text.personalBest(best.moves, scoreboard(game, best.elapsedMs).time, !!best.helped)}
          </p>`
        : nothing
    }
    ${error ? html`<p class="muted">${text.solverFailed}</p>` : nothing}
    <div class="actions">
      ${host.hasControl("new-game") ? renderButton(text.shuffleAgain, () => host.newGame(), !nextLevel) : nothing}
      ${nextLevel ? html`<button class="button primary" part="button" data-first @click=${() => host.goToLevel(nextLevel)}>${text.nextLevel}</button>` : nothing}
    </div>`;
  return { title: text.won(setup.level), body, festive: true };
}

function renderObjective(first: number, host: Host): TemplateResult {
  const { game, bests, text } = host;
  const { name, goal } = describeLevel(first);
  const renderLevel = (_: unknown, index: number): TemplateResult => {
    const level = first + index;
    const best = bests?.[level];
    const label = text.levelButton(level, best?.moves, !!best?.helped);
    const current = level === game!.setup.level;
    return html`<button class="level ${best ? (best.helped ? "helped" : "done") : ""}" aria-label=${label} title=${label} aria-current=${current} ?data-first=${current} @click=${() => host.goToLevel(level)}>${level}</button>`;
  };
  return html`
    <li>
      <div class="well">${renderPicture({ label: text.objectiveName(name), goal })}</div>
      <div class="numbers">${Array.from({ length: LEVELS_PER_OBJECTIVE }, renderLevel)}</div>
    </li>`;
}

export function levelsPanel(host: Host): Panel {
  const { text } = host;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    host.goToLevel(Number(new FormData(event.target as HTMLFormElement).get("level")));
  };
  const body = html`
    <ol class="objectives">
      ${Array.from({ length: DESIGNED_OBJECTIVES }, (_, index) => renderObjective(index * LEVELS_PER_OBJECTIVE + 1, host))}
    </ol>
    <form class="any-level" @submit=${submit}>
      <label>${text.anyLevel}<input name="level" type="number" inputmode="numeric" required min="1" max=${limits.level} /></label>
      <button class="button" part="button">${text.go}</button>
      ${renderButton(text.freePlay, () => host.openPanel("free-play"), true)}
    </form>`;
  return { title: text.levels, body };
}

/** The size of the board in play, or Loopover's own where that is too large for it. */
function sizeFor(goal: unknown, { setup }: Game): unknown {
  try {
    readSettings({ goal, size: sizeOf(setup) });
    return sizeOf(setup);
  } catch {
    return sizeOf({ goal: readSettings({ goal }).goal! });
  }
}

/** A game of any size, rule and objective, beside the levels. */
export function freePlayPanel(host: Host): Panel {
  const { text, edits, settings: current } = host;
  // A level's rule stays a surprise.
  const given: SettingValues = { rule: 1, ...("level" in current ? {} : current), ...edits };
  const { level: _level, size, ...others } = settings;
  // An objective of the page's own has its size.
  const isOwnGoal = Array.isArray(given.goal);
  const values = {
    ...given,
    size: isOwnGoal ? undefined : "size" in edits ? edits.size : sizeFor(given.goal, host.game!),
  };
  const rules = Object.fromEntries(text.rules.map((rule, index) => [index + 1, `${index + 1}. ${rule}`]));
  const body = renderDealForm(host, isOwnGoal ? others : { size, ...others }, values, {
    labels: { size: [text.rows, text.columns], goal: text.objective },
    choices: {
      rule: { ...rules, own: text.customRule },
      goal: { "": text.goals.block, ...text.goals },
      shuffles: { full: text.fullShuffle },
    },
  });
  return { title: text.freePlay, body };
}
