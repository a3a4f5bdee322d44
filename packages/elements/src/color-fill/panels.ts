import { type Game, parseMove } from "@puzzles/colorfill-core";
import { settings } from "@puzzles/colorfill-core/settings";
import type { Solver } from "@puzzles/colorfill-core/worker";
import { html, nothing, type TemplateResult } from "lit";
import { renderCheckbox, type SettingValues } from "../form.js";
import { renderDealForm } from "../shared/deal-form.js";
import type { GameFrame } from "../shared/game-frame.js";
import type { Panel } from "../shared/panel.js";
import { icon, icons, renderButton, renderStats } from "../shared/widgets.js";
import { type ColorFillMessages, nameMove } from "./messages.js";
import { swatchesOf } from "./palette.js";
import { paintStyle, renderSymbol } from "./swatches.js";

export type Review = Awaited<ReturnType<Solver["review"]>>;

interface Host extends GameFrame<Game, ColorFillMessages> {
  readonly hideSymbols: boolean;
  readonly togglingHints: boolean;
}

function renderReviewedMoves({ moves }: Review, { game, text, session }: Host): TemplateResult {
  const swatches = swatchesOf(game!.setup.colors);
  const renderMove = ({ move, lost, proved }: Review["moves"][number], index: number): TemplateResult => {
    const { color, mode } = parseMove(move);
    const swatch = swatches.find((each) => each.color === color)!;
    const label = text.reviewedMove({ number: index + 1, ...nameMove(move, text), lost, proved });
    const mark = `+${lost ?? "∞"}${proved ? "" : "?"}`;
    return html`
      <li>
        <button class="chip" style=${paintStyle(swatch)} aria-label=${label} title=${label} data-lost=${lost !== 0 ? mark : nothing} @click=${() => session!.rewind(index)}>
          ${mode === "knight" ? icon(icons.knight) : renderSymbol(swatch)}
        </button>
      </li>`;
  };
  return html`
    <ol class="review" part="review">${moves.map(renderMove)}</ol>
    ${moves.some(({ lost }) => lost !== 0) ? html`<p class="muted">${text.lostGround}</p>` : nothing}`;
}

function noteOn({ best, modes, optimal }: Review, text: ColorFillMessages): string {
  return best === null ? text.noWin(modes) : text.bestNote(modes, optimal);
}

/** The end of a game: the moves against the best, and those that lost ground. The solver may yet give a `review`. */
export function resultPanel(host: Host, review: Review | undefined, hasFailed: boolean): Panel {
  const { text } = host;
  const { game, helped } = host.snapshot!;
  const won = game.status === "won";
  const perfect = won && review?.optimal && review.best === game.moveCount;
  const best = review?.best ?? (review || hasFailed ? "–" : "…");
  const wait = hasFailed ? text.solverFailed : text.reviewing;
  const body = html`
    ${renderStats([
      ["result-moves", text.yourMoves, game.moveCount],
      ["result-best", review?.optimal ? text.minimum : text.bestKnown, best],
    ])}
    <p class="muted" aria-live="polite">${review ? noteOn(review, text) : wait}</p>
    ${won && helped ? html`<p class="muted" part="helped">${text.helped}</p>` : nothing}
    ${review && host.hasControl("undo") ? renderReviewedMoves(review, host) : nothing}
    <div class="actions">
      ${host.hasControl("restart") ? renderButton(text.tryAgain, () => host.restart(), !won) : nothing}
      ${host.hasControl("new-game") ? renderButton(text.deal, () => host.newGame(), won) : nothing}
    </div>`;
  return { title: perfect ? text.wonInFewest : won ? text.won : text.lost, body, festive: won };
}

/** A number of moves and a start were chosen for one board, so they leave the form when it describes another. */
function valuesOf(current: SettingValues, edits: SettingValues): SettingValues {
  const isOtherBoard = ["size", "shape", "colors", "allowedModes"].some((name) => name in edits);
  return {
    ...current,
    ...(isOtherBoard && Number(current.allowance) > 0 && { allowance: undefined }),
    ...("shape" in edits && edits.shape !== current.shape && { start: undefined }),
    ...edits,
  };
}

export function settingsPanel(host: Host, canToggle: boolean): Panel {
  const { text } = host;
  const form = renderDealForm(host, settings, valuesOf({ ...host.settings }, host.edits), {
    labels: { size: [text.rows, text.columns], start: [text.startRow, text.startColumn] },
    choices: {
      shape: { "": text.shapes.rectangle, ...text.shapes },
      allowedModes: { any: text.modeChoices.unnamed, ...text.modeChoices },
      allowance: text.difficulties,
      difficulty: { "": text.standard, ...text.difficulties },
    },
  });
  const body = html`
    <div>
      ${renderCheckbox(text.showSymbols, !host.hideSymbols, (on) => host.prefer({ hideSymbols: !on }))}
      ${canToggle ? renderCheckbox(text.togglingHints, host.togglingHints, (togglingHints) => host.prefer({ togglingHints })) : nothing}
    </div>
    ${form}`;
  return { title: text.settings, body };
}
