import { flood, type Game, type Mode, type Setup } from "@puzzles/colorfill-core";
import { html, type TemplateResult } from "lit";
import { renderBoardText } from "../shared/board-text.js";
import type { BoardCanvas, BoardInput } from "./board/board-canvas.js";
import type { Scene } from "./board/scene.js";
import type { ColorFillMessages } from "./messages.js";
import { cellsTaken } from "./preview.js";

export function sceneOf(
  game: Game,
  mode: Mode,
  symbols: boolean,
  previewed: string | undefined,
  dim: boolean,
): Scene {
  const cells = previewed ? cellsTaken(game, previewed, mode) : undefined;
  return { game, mode, symbols, flood: flood(game, mode), preview: cells && { cells, dim } };
}

/** The board's shape, and how many swatches go in a row beside it. */
export function measuresOf({ board, colors }: Setup): Record<string, number> {
  const across = colors.length > 5 ? Math.ceil(colors.length / 2) : colors.length;
  return { "--_aspect": board[0]!.length / board.length, "--_across": across };
}

export function renderStage(
  canvas: BoardCanvas,
  scene: Scene,
  input: BoardInput,
  text: ColorFillMessages,
): TemplateResult {
  const { board, setup } = scene.game;
  const [rows, columns] = [board.length, board[0]!.length];
  const label = text.board(rows, columns);
  const isTall = rows >= 1.6 * columns && setup.colors.length <= 8;
  return html`<div class="stage ${isTall ? "tall" : ""}">${canvas.render(scene, label, input)}${renderBoardText(label, board, text)}</div>`;
}
