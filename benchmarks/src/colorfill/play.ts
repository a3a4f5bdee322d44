import { createGame } from "@puzzles/colorfill-core";
import { hint, type Modes } from "@puzzles/colorfill-core/solver";
import { percentile, printTable } from "../measure.js";
import { solveAll } from "./command.js";

const BOARDS: number = 1000;
const MODES: readonly Modes[] = ["orthogonal", "knight", "both"];

/** The first hint of a game, which is its dearest, on the wall clock. */
export function measureHints(): void {
  const rows = [0, 15].flatMap((jokers: number): (string | number)[][] =>
    MODES.map((modes: Modes): (string | number)[] => {
      let proved = 0;
      const times = Array.from({ length: BOARDS }, (_, seed: number): number => {
        const game = createGame({ seed, jokers });
        const began = performance.now();
        if (hint(game, { modes }).optimal) proved++;
        return performance.now() - began;
      });
      const [median, worst] = [0.5, 0.99].map((share: number): string => percentile(times, share).toFixed(2));
      return [modes, jokers, median!, worst!, `${proved} of ${BOARDS}`];
    }),
  );
  printTable(["Modes", "Jokers", "Median, ms", "99th percentile, ms", "Proved"], rows);
}

export function measureLargeBoards(): void {
  const cases = [
    { side: 100, colors: 6, limit: ["--time-limit", "5"] },
    { side: 256, colors: 6, limit: ["--time-limit", "5"] },
    { side: 30, colors: 10, limit: ["--memory-limit", "200"] },
  ];
  const rows = cases.map(({ side, colors, limit }): (string | number)[] => {
    const { setup } = createGame({ size: [side, side], colors, seed: 1, allowance: null });
    const { answers, wallSeconds, peakMb } = solveAll([setup], ...limit);
    const { length, lowerBound } = answers[0]!;
    const board = `${side}×${side}, ${colors} colours`;
    return [board, limit.join(" "), length, lowerBound, wallSeconds.toFixed(1), Math.round(peakMb)];
  });
  printTable(["Board", "Limit", "Moves", "Lower bound", "Seconds", "Peak MB"], rows);
}
