import { html, nothing, type TemplateResult } from "lit";
import type { CommonMessages } from "./messages.js";

/** Past this, reading the cells aloud helps nobody, and laying them out slows every move. */
const MAX_SPOKEN_CELLS: number = 1024;

/** A board's rows, for screen readers. */
export function renderBoardText(
  label: string,
  board: readonly string[],
  text: CommonMessages,
): TemplateResult | typeof nothing {
  if (board.length * board[0]!.length > MAX_SPOKEN_CELLS) return nothing;
  return html`<ol class="unseen" aria-label=${label}>${board.map((cells, row) => html`<li>${text.boardRow(row + 1, cells)}</li>`)}</ol>`;
}
