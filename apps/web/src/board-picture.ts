import { html, svg, type TemplateResult } from "lit";
import { colorOf, type GameName } from "./games/registry.js";

/** A picture has no pixels for more cells than this along a side, so a larger board is sampled. */
const MAX_CELLS: number = 48;

/** A small picture of a board, where `.` is empty. */
export function renderBoardPicture(game: GameName, board: readonly string[]): TemplateResult {
  const [height, width] = [board.length, board[0]?.length ?? 0];
  const step = Math.ceil(Math.max(height, width) / MAX_CELLS);
  const paths = new Map<string, string>();
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      const symbol = board[y]![x] ?? ".";
      if (symbol !== ".") paths.set(symbol, `${paths.get(symbol) ?? ""}M${x} ${y}h${step}v${step}H${x}z`);
    }
  }
  return html`
    <svg class="board-picture" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges" aria-hidden="true">
      ${[...paths].map(([symbol, path]) => svg`<path d=${path} fill=${colorOf(game, symbol)}></path>`)}
    </svg>`;
}
