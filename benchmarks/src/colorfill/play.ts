import { createGame } from "@puzzles/colorfill-core";
import { hint, type Modes } from "@puzzles/colorfill-core/solver";
import { percentile, printTable } from "../measure.js";
import { type Run, solveAll } from "./command.js";

const BOARDS: number = 1000;
const MODES: readonly Modes[] = ["orthogonal", "knight", "both"];
const LARGE_BOARDS: readonly (readonly [side: number, colors: number])[] = [
  [40, 6],
  [64, 12],
  [100, 6],
  [100, 20],
  [180, 10],
  [256, 6],
];

/** The first hint of a game, which is its dearest, in CPU time. */
export function measureHints(): void {
  const rows = [0, 15].flatMap((jokers: number): (string | number)[][] =>
    MODES.map((modes: Modes): (string | number)[] => {
      let proved = 0;
      const times = Array.from({ length: BOARDS }, (_, seed: number): number => {
        const game = createGame({ seed, jokers });
        const began = process.cpuUsage();
        if (hint(game, { modes }).optimal) proved++;
        const { user, system } = process.cpuUsage(began);
        return (user + system) / 1000;
      });
      const [median, worst] = [0.5, 0.99].map((share: number): string => percentile(times, share).toFixed(2));
      return [modes, jokers, median!, worst!, `${proved} of ${BOARDS}`];
    }),
  );
  printTable(["Modes", "Jokers", "Median, ms", "99th percentile, ms", "Proved"], rows);
}

/** Each effort in a process of its own, so that the times include Node's start. */
export function measureLargeBoards(): void {
  const efforts = [["--effort", "quick"], ["--effort", "thorough"], []];
  const rows = LARGE_BOARDS.map(([side, colors]): (string | number)[] => {
    const { setup } = createGame({ size: [side, side], colors, seed: "large-1", allowance: null });
    const runs = efforts.map((effort: string[]): Run => solveAll([setup], ...effort));
    const { answers, peakMb } = runs.at(-1)!;
    return [
      `${side}×${side}, ${colors} colours`,
      ...runs.map(({ total, cpuSeconds }: Run): string => `${total} in ${cpuSeconds.toFixed(1)} s`),
      answers[0]!.lowerBound,
      Math.round(peakMb),
    ];
  });
  printTable(["Board", "Quick", "Thorough", "Default", "Lower bound", "Peak MB"], rows);
}
