import type { AnyGame } from "@puzzles/kit";
import type { Flags } from "../arguments/flags.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { counted } from "../terminal/text.js";
import { invalidOf, readTasks, type Task } from "./input.js";
import { Report } from "./report.js";

const SEPARATORS: RegExp = /^[\s,]+/;

/** Cuts a list at its commas and spaces, but not inside a move that is legal there, such as "2,3" or "push box". */
function splitMoves(puzzle: TerminalPuzzle, start: AnyGame, list: string): string[] {
  const moves: string[] = [];
  let game: AnyGame | undefined = start;
  for (let rest = list.replace(SEPARATORS, ""); rest !== ""; ) {
    const comesNext = (move: string): boolean =>
      rest.startsWith(move) && /^[\s,]?$/.test(rest.charAt(move.length));
    const legal: string | undefined = game
      ? puzzle.legalMoves(game).filter(comesNext).sort().at(-1)
      : undefined;
    game = legal ? puzzle.play(game!, legal) : undefined;
    moves.push(legal || /^[^\s,]+/.exec(rest)![0]);
    rest = rest.slice(moves.at(-1)!.length).replace(SEPARATORS, "");
  }
  return moves;
}

/** The task with the moves of `--moves` played after its own. */
function withMoves(puzzle: TerminalPuzzle, task: Task, list: string | undefined): Task {
  if (task.failure || !list) return task;
  try {
    const typed = splitMoves(puzzle, task.game, list);
    const moves = [...task.moves, ...(task.numbering?.fromWritten(typed) ?? typed)];
    return { ...task, moves, game: puzzle.replay(task.game.setup, moves) };
  } catch (error) {
    return { ...task, failure: invalidOf(error, task.line) };
  }
}

/** `puzzles GAME replay`. */
export async function replayFiles(puzzle: TerminalPuzzle, flags: Flags): Promise<void> {
  const report = new Report(puzzle, flags);
  for await (const read of readTasks(puzzle, flags)) {
    const task = withMoves(puzzle, read, flags.moves);
    if (task.failure) {
      await report.failure(task, task.failure);
      continue;
    }
    const { game, moves } = task;
    const { status, moveCount } = game;
    report.count(status);
    const start = flags.steps ? puzzle.replay(game.setup, []) : game;
    const asWritten = task.numbering?.asWritten(moves);
    const fields = { status, [puzzle.positionKey]: report.positionOf(game), moveCount, asWritten };
    if (flags.json) await report.json(task, fields, [start, moves]);
    else {
      const lines = flags.steps ? [] : report.draw(task, game);
      await report.text(task, `${status} after ${counted(moveCount, "move")}`, lines);
      await report.drawSteps(task, start, moves);
    }
  }
  await report.close(report.tally("won", "lost", "playing", "invalid").join(", "));
}
