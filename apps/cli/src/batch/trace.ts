import type { Expansion } from "@puzzles/search";
import type { TerminalPuzzle } from "../games/types.js";
import type { BoardTask } from "./input.js";
import type { Report } from "./report.js";

/** The `onExpand` that prints each expansion of a board's search as a line of JSON. */
export function tracer(
  puzzle: TerminalPuzzle,
  { index, game }: BoardTask,
  report: Report,
): (expansion: Expansion<unknown, string>) => void {
  // A search cannot wait for a slow reader, so the writes must, or the lines would pile up in memory.
  Object(process.stdout)._handle?.setBlocking?.(true);
  let count = 0;
  return ({ state, parent, move = null, cost, estimate, backward }) => {
    const [board, before] = [state, parent].map((each) =>
      each === undefined ? null : puzzle.boardOf(each, game),
    );
    report.trace({ index, expansion: count++, move, cost, estimate, backward, board, parent: before });
  };
}
