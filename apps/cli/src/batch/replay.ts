import type { Puzzle } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import type { TerminalPuzzle } from "../games/types.js";
import { counted, figure } from "../terminal/text.js";
import { invalidOf, readTasks, type Task } from "./input.js";
import { Report } from "./report.js";

/** The task with the moves of `--moves` played after its own. */
function withMoves(puzzle: Puzzle, task: Task, typed: Flags["moves"]): Task {
  if (task.invalid || !typed) return task;
  const moves = [...task.moves, ...(task.numbering?.fromWritten(typed) ?? typed)];
  try {
    return { ...task, moves, game: puzzle.replay(task.game.setup, moves) };
  } catch (error) {
    return { ...task, invalid: invalidOf(error, task.line) };
  }
}

/** `puzzles GAME replay`. */
export async function replayFiles(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: Flags,
): Promise<void> {
  const report = new Report(puzzle, flags, paths);
  const counts = { won: 0, lost: 0, playing: 0, invalid: 0 };
  let boards = 0;
  for await (const read of readTasks(puzzle, paths, flags, report)) {
    const task = withMoves(puzzle, read, flags.moves);
    boards++;
    counts[task.invalid ? "invalid" : task.game.status]++;
    if (task.invalid) {
      await report.invalid(task, task.invalid);
      continue;
    }
    const { game, moves } = task;
    const { status, board, moveCount } = game;
    const start = flags.steps ? puzzle.replay(game.setup, []) : game;
    if (flags.json)
      await report.json(task, { status, board, moveCount, asWritten: task.numbering?.asWritten(moves) }, [
        start,
        moves,
      ]);
    else {
      await report.text(
        task,
        `${status} after ${counted(moveCount, "move")}`,
        flags.steps ? [] : report.draw(task, game),
      );
      await report.drawSteps(task, start, moves);
    }
  }
  const parts = Object.entries(counts).flatMap(([status, count]) =>
    count > 0 ? `${figure(count)} ${status}` : [],
  );
  await report.close(boards, `${counted(boards, "board")}: ${parts.join(", ")}`);
}
