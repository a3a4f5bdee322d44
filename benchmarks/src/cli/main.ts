// The command as a whole process: its start, its memory on long streams, and its worker threads.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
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
  jobs needs --boards, a file with a Color Fill board on each line. With no part named, all that can run do.`;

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
      timeNode([BIN, "colorfill", "new", "--count", String(count), "--seed", "1", "-m", "21"], output);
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

/** What two cores can give at best: two processes that share nothing, each with every other board. */
function solveInHalves(path: string): Measurement {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return inTemporaryFolder((folder) => {
    for (const half of [0, 1])
      writeFileSync(join(folder, String(half)), lines.filter((_, at) => at % 2 === half).join("\n"));
    const script = '"$@" 0 > 0.out & "$@" 1 > 1.out && wait $!';
    const run = measure("sh", ["-c", script, "sh", process.execPath, BIN, "colorfill", "solve", "--json"], {
      cwd: folder,
    });
    if (run.status !== 0) throw new Error(`solving ${path} in halves failed: ${run.stderr}`);
    return run;
  });
}

function jobs(path: string): void {
  // They take turns, so that a slow spell of the machine falls on all.
  const rounds = Array.from({ length: JOBS_ROUNDS }, () => {
    const [one, two] = [1, 2].map((count) => solve(path, "--jobs", String(count)));
    if (String(one!.lengths) !== String(two!.lengths)) throw new Error("the lengths depend on --jobs");
    return [one!, two!, solveInHalves(path)];
  });
  const names = ["--jobs 1", "--jobs 2", "two processes"];
  const medianOf = (at: number, figure: "wallSeconds" | "cpuSeconds"): number =>
    median(rounds.map((round) => round[at]![figure]));
  printTable(
    ["Run", "Wall s", "CPU s", "Speed-up"],
    names.map((name, at) => [
      name,
      medianOf(at, "wallSeconds").toFixed(1),
      medianOf(at, "cpuSeconds").toFixed(1),
      (medianOf(0, "wallSeconds") / medianOf(at, "wallSeconds")).toFixed(2),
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
