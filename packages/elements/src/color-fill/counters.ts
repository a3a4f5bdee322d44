import { html, nothing, type TemplateResult } from "lit";
import { renderStats, type Stat } from "../shared/toolbar.js";
import type { Scene } from "./board/scene.js";
import type { ColorFillMessages } from "./messages.js";
import { percentFilled } from "./preview.js";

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
  const jokers: Stat[] = setup.jokers.length > 0 ? [["jokers", text.jokers, game.jokers.length]] : [];
  return renderStats([
    [
      "moves",
      text.moves,
      html`<span class=${scarce ? "scarce" : ""}>${moveCount}</span>${limit === null ? nothing : html`<small> / ${limit}</small>`}`,
    ],
    ...jokers,
    ["filled", text.filled, html`${percentFilled(game, flood.length)}<small>%</small>`],
  ]);
}
