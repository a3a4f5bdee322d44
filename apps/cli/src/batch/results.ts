import type { PuzzleResult } from "@puzzles/kit/session";
import { counted, duration, figure, moveList } from "../terminal/text.js";
import type { BoardTask } from "./input.js";

/** A result as the fields of its line of JSON. `winnable` is only of interest with a move limit. */
export function resultFields(result: PuzzleResult, { game, numbering }: BoardTask): object {
  const { allowance = null } = game.setup;
  const { status, reason, stats, engine, method, heuristic } = result;
  return {
    status,
    ...(status === "solved" && { moves: result.moves, length: result.moves.length, optimal: result.optimal }),
    ...(status === "solved" && { asWritten: numbering?.asWritten(result.moves) }),
    reason,
    ...(status !== "unsolvable" && { lowerBound: result.lowerBound }),
    ...(status === "stopped" && { partial: result.partial.moves }),
    ...(allowance !== null && { winnable: result.winnable }),
    engine,
    method,
    heuristic,
    expanded: stats.expanded,
    peakStored: stats.peakStored,
    ms: Math.round(stats.ms * 1000) / 1000,
  };
}

function verdict(result: PuzzleResult): string {
  if (result.status === "unsolvable") return "unsolvable";
  const bound = `at least ${figure(result.lowerBound)}`;
  if (result.status === "stopped") return `stopped with no solution; it takes ${bound}`;
  return `${counted(result.moves.length, "move")}, ${result.optimal ? "proved shortest" : `not proved shortest (${bound})`}`;
}

/** A result in words: a headline, and the lines below it. */
export function resultText(
  result: PuzzleResult,
  { game, numbering }: BoardTask,
): [headline: string, lines: string[]] {
  const { allowance = null } = game.setup;
  const list = (moves: readonly string[]): string => moveList(numbering?.asWritten(moves) ?? moves);
  const { stats, reason, winnable, method, heuristic } = result;
  const lines: string[] = [];
  if (result.status === "solved" && result.moves.length > 0) lines.push(list(result.moves));
  if (reason) lines.push(reason.message);
  if (result.status === "stopped" && result.partial.moves.length > 0) {
    const { moves } = result.partial;
    lines.push(`most promising start: ${list(moves.slice(0, 100))}${moves.length > 100 ? " …" : ""}`);
  }
  if (allowance !== null && result.status === "solved" && winnable !== "yes") {
    lines.push(
      `the move limit of ${allowance} ${winnable === "no" ? "cannot be met" : "is not met by these moves"}`,
    );
  }
  if (heuristic)
    lines.push(
      `by ${method} with the heuristic ${heuristic}; at most ${counted(stats.peakStored, "state")} stored`,
    );
  return [`${verdict(result)}; ${counted(stats.expanded, "node")} expanded in ${duration(stats.ms)}`, lines];
}
