import { flood, type Game, parseMove } from "@puzzles/colorfill-core";
import type { SessionHint } from "@puzzles/colorfill-core/session";
import type { ColorFillMessages } from "./messages.js";
import { percentFilled } from "./preview.js";

function nameMove(move: string, text: ColorFillMessages): { color: string; knight: boolean } {
  const { color, mode } = parseMove(move);
  return { color: text.colorName(color), knight: mode === "knight" };
}

/** `game` is the position after the move. */
export function describePlayed(
  game: Game,
  move: string,
  jokersFired: number,
  text: ColorFillMessages,
): string {
  const { moveCount, status, setup } = game;
  const percent = percentFilled(game, flood(game, parseMove(move).mode).length);
  const played = text.played({
    ...nameMove(move, text),
    moveCount,
    allowance: setup.allowance,
    percent,
    jokersFired,
  });
  return status === "playing" ? played : `${played} ${text[status]}`;
}

export function describeHint(
  { move, plan, optimal, winnable }: SessionHint,
  oneMode: boolean,
  text: ColorFillMessages,
): string {
  return move
    ? text.hinted({ ...nameMove(move, text), remaining: plan.length, optimal, winnable, oneMode })
    : text.noHint;
}
