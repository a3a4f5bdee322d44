import { fileURLToPath } from "node:url";
import { type BoardOptions, replay } from "@puzzles/colorfill-core";
import { type Measurement, measure } from "../measure.js";

const COMMAND: string = fileURLToPath(new URL("../../../apps/cli/bin/puzzles.js", import.meta.url));

/** One line of the command's output. */
export interface Answer {
  readonly moves: string[];
  readonly length: number;
  readonly optimal: boolean;
  readonly lowerBound: number;
  readonly ms: number;
  readonly reason?: { readonly code: string };
}

export interface Run extends Measurement {
  readonly answers: readonly Answer[];
  readonly lengths: readonly number[];
  readonly total: number;
}

/** Solves boards with the built command on one thread, and checks by replay that each solution wins. */
export function solveAll(setups: readonly BoardOptions[], ...options: string[]): Run {
  const input = setups.map((setup: BoardOptions): string => `${JSON.stringify(setup)}\n`).join("");
  const args = [COMMAND, "colorfill", "solve", "-", "--json", "--jobs", "1", ...options];
  const run = measure(process.execPath, args, { input });
  if (run.status !== 0) throw new Error(`the command ended with status ${run.status}: ${run.stderr}`);
  const answers = run.stdout
    .trim()
    .split("\n")
    .map((line: string): Answer => JSON.parse(line));
  for (const [index, setup] of setups.entries()) {
    if (replay(setup, answers[index]!.moves).status !== "won")
      throw new Error(`solution ${index} does not win`);
  }
  const lengths = answers.map(({ moves }: Answer): number => moves.length);
  return {
    ...run,
    answers,
    lengths,
    total: lengths.reduce((sum: number, length: number): number => sum + length, 0),
  };
}

/** As `solveAll`, and the default effort must prove each solution. */
export function proveAll(setups: readonly BoardOptions[]): Run {
  const run = solveAll(setups);
  const unproved = run.answers.findIndex(({ optimal }: Answer): boolean => !optimal);
  if (unproved >= 0) throw new Error(`board ${unproved} was not proved`);
  return run;
}
