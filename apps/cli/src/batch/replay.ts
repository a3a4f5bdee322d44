import type { Flags } from "../arguments/flags.js";
import type { TerminalPuzzle } from "../games/types.js";
import { counted, figure } from "../terminal/text.js";
import { readTasks } from "./input.js";
import { Report } from "./report.js";

/** `puzzles GAME replay`. */
export async function replayFiles(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: Flags,
): Promise<void> {
  const report = new Report(puzzle, flags, paths);
  const counts = { won: 0, lost: 0, playing: 0, invalid: 0 };
  let boards = 0;
  for await (const task of readTasks(puzzle, paths, flags, report)) {
    boards++;
    counts[task.invalid ? "invalid" : task.game.status]++;
    if (task.invalid) {
      await report.invalid(task, task.invalid);
      continue;
    }
    const { game, moves } = task;
    const { status, board, moveCount } = game;
    const start = flags.steps ? puzzle.replay(game.setup, []) : game;
    if (flags.json) await report.json(task, { status, board, moveCount }, [start, moves]);
    else {
      await report.text(
        task,
        `${status} after ${counted(moveCount, "move")}`,
        flags.steps ? [] : report.draw(game),
      );
      await report.drawSteps(start, moves);
    }
  }
  const parts = Object.entries(counts).flatMap(([status, count]) =>
    count > 0 ? `${figure(count)} ${status}` : [],
  );
  await report.close(boards, `${counted(boards, "board")}: ${parts.join(", ")}`);
}
