import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { createGame, loopoverGoal, type Setup } from "@puzzles/cogito-core";
import { type Measurement, measure, printTable } from "../measure.js";
import { type Answer, checkWins } from "./check.js";

const COMMAND: string = fileURLToPath(new URL("../../../apps/cli/bin/puzzles.js", import.meta.url));
const YARDSTICK_WIDTH: number = 3000;

interface Outcome extends Measurement {
  readonly name: string;
  /** One for each board that was solved. */
  readonly lengths: readonly number[];
}

interface Peers {
  readonly yardstick: string | undefined;
  readonly loopsolver: string | undefined;
}

/** Solves a file of records with the command at two efforts, and with the peers, each as one whole process. */
export function benchmarkBoards(file: string, { yardstick, loopsolver }: Peers): void {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const setups = lines.map((line) => {
    const { rule, board, goal, level } = JSON.parse(line);
    return createGame({ rule, board, goal, level }).setup;
  });
  const outcomes = [runCommand(setups, "thorough"), runCommand(setups, "quick")];
  if (yardstick) outcomes.push(runYardstick(setups, yardstick));
  if (loopsolver) outcomes.push(runLoopsolver(setups, loopsolver));
  const rows = outcomes.map(({ name, lengths, cpuSeconds, peakMb }) => {
    const total = lengths.reduce((sum, length) => sum + length, 0);
    const mean = (total / lengths.length).toFixed(1);
    const share = (cpuSeconds / outcomes[0]!.cpuSeconds).toFixed(2);
    return [
      name,
      lengths.length,
      total,
      mean,
      Math.max(...lengths),
      cpuSeconds.toFixed(1),
      share,
      Math.round(peakMb),
    ];
  });
  console.log(`${basename(file)}: ${setups.length} boards\n`);
  printTable(["Solver", "Solved", "Moves", "Mean", "Most", "CPU s", "Of thorough", "Peak MB"], rows);
}

function runCommand(setups: readonly Setup[], effort: string): Outcome {
  const input = setups.map((setup) => `${JSON.stringify(setup)}\n`).join("");
  const run = measure(process.execPath, [COMMAND, "cogito", "solve", "-", "--json", "--effort", effort], {
    input,
  });
  if (run.status !== 0) throw new Error(`the command failed at the effort ${effort}: ${run.stderr}`);
  const answers = run.stdout
    .trim()
    .split("\n")
    .map((line): Answer => JSON.parse(line));
  const lengths = setups.map((setup, index) => checkWins(setup, answers[index]!, `board ${index + 1}`));
  return { ...run, name: effort, lengths };
}

function runYardstick(setups: readonly Setup[], program: string): Outcome {
  const input = setups
    .map(({ rule, board, goal }) => `${rule} ${board.join("")} ${goal.join("")}\n`)
    .join("");
  if (/[^\d\s.#]/.test(input)) throw new Error("the yardstick takes only boards of # under the twelve rules");
  const run = measure(program, [String(YARDSTICK_WIDTH)], { input });
  if (run.status !== 0) throw new Error(`the yardstick failed: ${run.stderr}`);
  const lengths = run.stdout
    .trim()
    .split("\n")
    .map(Number)
    .filter((length) => length >= 0);
  return { ...run, name: "yardstick", lengths };
}

function runLoopsolver(setups: readonly Setup[], jar: string): Outcome {
  if (setups.some(({ rule, goal }) => rule !== 1 || `${goal}` !== `${loopoverGoal([4, 4])}`))
    throw new Error("loopsolver takes only 4×4 Loopover boards");
  const run = measure("java", ["-jar", jar, ...setups.map(({ board }) => board.join(""))]);
  if (run.status !== 0) throw new Error(`loopsolver failed: ${run.stderr}`);
  // It writes a slide by two cells as one move that ends in 2.
  const lengths = run.stdout
    .trim()
    .split("\n")
    .map((line) => line.match(/[UL]|(?<=[UL])2/g)?.length ?? 0);
  return { ...run, name: "loopsolver", lengths };
}
