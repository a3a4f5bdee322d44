import { join } from "node:path";
import { percentile, printTable } from "../measure.js";
import { COMMAND, proveAll, type Run } from "./command.js";
import { checkLengths, readSet } from "./sets.js";

const ROUNDS: number = 7;
const MOST_RATIO: number = 1.1;

/** pc19 by this command and by that of another build, in alternating runs. It fails if this one is much slower. */
export function compareWithBuild(folder: string, other: string): void {
  const set = readSet(folder, "pc19", 1000);
  const commands = [COMMAND, join(other, "apps/cli/bin/puzzles.js")];
  const rounds = Array.from({ length: ROUNDS }, (): number[] =>
    commands.map((command: string): number => {
      const run: Run = proveAll(set.setups, command);
      checkLengths(command, set, run.lengths);
      return run.cpuSeconds;
    }),
  );
  const median = (figure: (round: number[]) => number): number => percentile(rounds.map(figure), 0.5);
  const ratio = median(([ours, theirs]): number => ours! / theirs!);
  const seconds = commands.map((_, index: number): string => median((round) => round[index]!).toFixed(2));
  printTable(["Set", "CPU seconds", "The other build", "Ratio"], [[set.name, ...seconds, ratio.toFixed(2)]]);
  if (ratio > MOST_RATIO) throw new Error(`this build takes over ${MOST_RATIO} times the other's CPU time`);
}
