import { type Game, parseMove } from "@puzzles/colorfill-core";
import type { Solver } from "@puzzles/colorfill-core/worker";
import { html, nothing, type TemplateResult } from "lit";
import type { Control } from "../shared/controls.js";
import { icon, icons } from "../shared/icons.js";
import { type Panel, renderButton } from "../shared/panel.js";
import { renderStats } from "../shared/toolbar.js";
import type { ColorFillMessages } from "./messages.js";
import { swatchesOf } from "./palette.js";
import { paintStyle, renderSymbol } from "./swatches.js";

export type Review = Awaited<ReturnType<Solver["review"]>>;

export interface ResultView {
  game: Game;
  text: ColorFillMessages;
  review: Review | "pending" | "failed";
  helped: boolean;
  hasControl(control: Control): boolean;
  rewind(moveCount: number): void;
  restart(): void;
  newGame(): void;
}

function renderReviewedMoves({ moves }: Review, { game, text, rewind }: ResultView): TemplateResult {
  const swatches = swatchesOf(game.setup.colors);
  const renderMove = ({ move, lost, proved }: Review["moves"][number], index: number): TemplateResult => {
    const { color, mode } = parseMove(move);
    const swatch = swatches.find((each) => each.color === color)!;
    const knight = mode === "knight";
    const label = text.reviewedMove({
      number: index + 1,
      color: text.colorName(color),
      knight,
      lost,
      proved,
    });
    const mark = `+${lost ?? "∞"}${proved ? "" : "?"}`;
    return html`
      <li>
        <button class="chip" style=${paintStyle(swatch)} aria-label=${label} title=${label} data-lost=${lost !== 0 ? mark : nothing} @click=${() => rewind(index)}>
          ${knight ? icon(icons.knight) : renderSymbol(swatch)}
        </button>
      </li>`;
  };
  return html`
    <ol class="review" part="review">${moves.map(renderMove)}</ol>
    ${moves.some(({ lost }) => lost !== 0) ? html`<p class="muted">${text.lostGround}</p>` : nothing}`;
}

function noteOn({ review, text }: ResultView): string {
  if (typeof review === "string") return review === "failed" ? text.solverFailed : text.reviewing;
  return review.best === null ? text.noWin(review.modes) : text.bestNote(review.modes, review.optimal);
}

/** The end of a game: the moves against the best, and those that lost ground. */
export function resultPanel(view: ResultView): Panel {
  const { game, text } = view;
  const review = typeof view.review === "string" ? undefined : view.review;
  const won = game.status === "won";
  const perfect = won && review?.optimal && review.best === game.moveCount;
  return {
    title: perfect ? text.wonInFewest : won ? text.won : text.lost,
    festive: won,
    body: html`
      ${renderStats([
        ["result-moves", text.yourMoves, game.moveCount],
        [
          "result-best",
          review?.optimal ? text.minimum : text.bestKnown,
          review?.best ?? (view.review === "pending" ? "…" : "–"),
        ],
      ])}
      <p class="muted" aria-live="polite">${noteOn(view)}</p>
      ${won && view.helped ? html`<p class="muted" part="helped">${text.helped}</p>` : nothing}
      ${review && view.hasControl("undo") ? renderReviewedMoves(review, view) : nothing}
      <div class="actions">
        ${view.hasControl("restart") ? renderButton(text.tryAgain, view.restart, !won) : nothing}
        ${view.hasControl("new-game") ? renderButton(text.deal, view.newGame, won) : nothing}
      </div>`,
  };
}
