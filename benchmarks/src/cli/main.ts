// The command as a whole process: its start, its memory on long streams, and its worker threads.
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  describeMachine,
  inTemporaryFolder,
  type Measurement,
  measure,
  percentile,
  printTable,
  userPath,
} from "../measure.js";

const USAGE: string = `usage: pnpm --filter @puzzles/benchmarks cli [start] [memory] [jobs] [--boards FILE]
  jobs needs --boards, a file of Color Fill boards. With no part named, all that can run do.`;

const BIN: string = createRequire(import.meta.url).resolve("@puzzles/cli/bin/puzzles.js");
const START_RUNS: number = 41;
const STREAMS: readonly number[] = [10_000, 100_000];

const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Runs Node to its end, and returns the milliseconds that took. */
function timeNode(args: readonly string[], output: number | "pipe" = "pipe"): number {
  // These slow a bare start, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, stdio: ["ignore", output, "pipe"] });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return performance.now() - began;
}

function start(): void {
  const commands: readonly (readonly [string, readonly string[]])[] = [
    ["node -e 0", ["-e", "0"]],
    ["puzzles --help", [BIN, "--help"]],
    ["puzzles colorfill --search_method auto", [BIN, "colorfill", "--search_method", "auto", "--seed", "1"]],
  ];
  // In turns, so that a change in the machine's load falls on all alike.
  const rounds = Array.from({ length: START_RUNS }, () => commands.map(([, args]) => timeNode(args)));
  const times = commands.map((_, at) => median(rounds.map((round) => round[at]!)));
  printTable(
    ["Command", "Median ms", "Ratio"],
    commands.map(([name], at) => [name, times[at]!.toFixed(0), (times[at]! / times[0]!).toFixed(2)]),
  );
}

/** Solves a file, and checks that every board is proved. */
function solve(path: string, ...flags: string[]): Measurement & { lengths: number[] } {
  const run = measure(process.execPath, [BIN, "colorfill", "solve", "--json", path, ...flags]);
  if (run.status !== 0) throw new Error(`solving ${path} failed: ${run.stderr}`);
  const results: { length: number; optimal: boolean }[] = run.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  if (!results.every(({ optimal }) => optimal)) throw new Error(`not every board of ${path} was proved`);
  return { ...run, lengths: results.map(({ length }) => length) };
}

function memory(): void {
  const runs = STREAMS.map((count) =>
    inTemporaryFolder((folder) => {
      const path = join(folder, "boards.jsonl");
      const output = openSync(path, "w");
      timeNode([BIN, "colorfill", "new", "--count", String(count), "--seed", "1"], output);
      closeSync(output);
      return solve(path);
    }),
  );
  printTable(
    ["Default boards solved", "CPU s", "Peak MB", "Ratio"],
    runs.map(({ lengths, cpuSeconds, peakMb }) => [
      lengths.length,
      cpuSeconds.toFixed(1),
      peakMb.toFixed(0),
      (peakMb / runs[0]!.peakMb).toFixed(2),
    ]),
  );
}

const JOBS_ROUNDS: number = 5;

function jobs(path: string): void {
  // The counts take turns, so that a slow spell of the machine falls on both.
  const rounds = Array.from({ length: JOBS_ROUNDS }, () =>
    [1, 2].map((count) => solve(path, "--jobs", String(count))),
  );
  const runs = [0, 1].map(
    (at) =>
      rounds.map((round) => round[at]!).sort((a, b) => a.wallSeconds - b.wallSeconds)[JOBS_ROUNDS >> 1]!,
  );
  if (String(runs[0]!.lengths) !== String(runs[1]!.lengths)) throw new Error("the lengths depend on --jobs");
  printTable(
    ["--jobs", "Wall s", "CPU s", "Peak MB", "Speed-up"],
    runs.map(({ wallSeconds, cpuSeconds, peakMb }, at) => [
      at + 1,
      wallSeconds.toFixed(1),
      cpuSeconds.toFixed(1),
      peakMb.toFixed(0),
      (runs[0]!.wallSeconds / wallSeconds).toFixed(2),
    ]),
  );
}

const { values, positionals } = parseArgs({
  options: { boards: { type: "string" } },
  allowPositionals: true,
});
const { boards } = values;
const parts: Readonly<Record<string, () => void>> = {
  start,
  memory,
  ...(boards && { jobs: () => jobs(userPath(boards)) }),
};
const chosen: readonly string[] = positionals.length > 0 ? positionals : Object.keys(parts);
if (chosen.every((name) => name in parts)) {
  console.log(`${describeMachine()}\n`);
  for (const name of chosen) parts[name]!();
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
