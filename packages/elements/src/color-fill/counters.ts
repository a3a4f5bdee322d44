import { html, nothing, type TemplateResult } from "lit";
import { renderStats } from "../shared/widgets.js";
import type { ColorFillMessages } from "./messages.js";
import { percentFilled, type Scene } from "./scene.js";

/** The count turns to a warning when no more moves than this are left. */
const SCARCE: number = 2;

export function renderCounters(
  { game, flood }: Scene,
  awaitingAllowance: boolean,
  text: ColorFillMessages,
): TemplateResult {
  const { moveCount, setup, status } = game;
  const limit = awaitingAllowance ? "…" : setup.allowance;
  const scarce = status !== "won" && moveCount > 0 && (setup.allowance ?? Infinity) - moveCount <= SCARCE;
  const moves = html`<span class=${scarce ? "scarce" : ""}>${moveCount}</span>${limit === null ? nothing : html`<small> / ${limit}</small>`}`;
  return renderStats([
    ["moves", text.moves, moves],
    ["jokers", text.jokers, setup.jokers.length > 0 ? game.jokers.length : null],
    ["filled", text.filled, html`${percentFilled(game, flood.length)}<small>%</small>`],
  ]);
}
