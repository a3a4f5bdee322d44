import { percentile, printTable } from "../measure.js";
import { type Answer, proveAll, type Run, solveAll } from "./command.js";
import { checkLengths, readSet } from "./sets.js";

const PUBLISHED: readonly string[] = ["pc19", "b10c15", "b24c4", "floodtest", "b12c12", "b14c8", "b18c6"];
const HEADER: readonly string[] = ["Set", "Boards", "Moves", "CPU seconds", "Slowest board, s", "Peak MB"];
const REPEATS: number = 5;

function rowOf(name: string, { answers, total, cpuSeconds, peakMb }: Run): (string | number)[] {
  const slowest = Math.max(...answers.map(({ ms }: Answer): number => ms)) / 1000;
  return [name, answers.length, total, cpuSeconds.toFixed(1), slowest.toFixed(2), Math.round(peakMb)];
}

export function checkPublished(folder: string): void {
  const rows = PUBLISHED.map((name: string): (string | number)[] => {
    const set = readSet(folder, name, 1000);
    const run = proveAll(set.setups);
    checkLengths("the command", set, run.lengths);
    return rowOf(name, run);
  });
  printTable(HEADER, rows);
}

export function proveOpenSet(folder: string): void {
  const rows = [50, 1000].map((count: number): (string | number)[] =>
    rowOf("b24c6", proveAll(readSet(folder, "b24c6", count).setups)),
  );
  printTable(HEADER, rows);
}

/** Medians of alternating runs. A short process spends much of its time starting, so the search's own is shown too. */
export function compareEfforts(folder: string): void {
  const { setups } = readSet(folder, "pc19", 1000);
  const efforts = ["quick", "optimal"];
  const rounds = Array.from({ length: REPEATS }, (): Run[] =>
    efforts.map((effort: string): Run => solveAll(setups, "--effort", effort)),
  );
  const median = (index: number, figure: (run: Run) => number): number =>
    percentile(
      rounds.map((round: Run[]): number => figure(round[index]!)),
      0.5,
    );
  const withShare = (index: number, figure: (run: Run) => number): string =>
    `${median(index, figure).toFixed(2)} s (${((100 * median(index, figure)) / median(1, figure)).toFixed(0)}%)`;
  const rows = efforts.map((effort: string, index: number): (string | number)[] => [
    effort,
    rounds[0]![index]!.total,
    withShare(index, ({ answers }: Run): number =>
      answers.reduce((sum, { ms }): number => sum + ms / 1000, 0),
    ),
    withShare(index, ({ cpuSeconds }: Run): number => cpuSeconds),
  ]);
  printTable(["Effort", "Moves on pc19", "Searching", "CPU, whole process"], rows);
}
