import { createGame, describeLevel, type Game } from "@puzzles/cogito-core";
import {
  createProblem,
  type Effort,
  type HeuristicName,
  heuristics,
  solve,
} from "@puzzles/cogito-core/solver";
import { algorithms, createStepper } from "@puzzles/search";
import { percentile, printTable } from "../measure.js";
import { checkWins, cpuMs } from "./check.js";

interface LevelSettings {
  readonly effort: Effort;
  readonly last: number;
  /** One level in this many is taken, spread evenly over the rules and the objectives. */
  readonly every: number;
  /** Each level is dealt with the seeds from 1 to this. */
  readonly seeds: number;
}

interface Baseline {
  readonly method: "astar" | "greedy";
  readonly heuristic: HeuristicName;
}

interface Trial {
  readonly level: number;
  readonly moves: number;
  readonly ms: number;
  /** For each baseline, whether it solved the board in the same time; empty if they did not run. */
  readonly baselines: readonly boolean[];
}

const RULES: number = 12;
const BASELINES: readonly Baseline[] = (["astar", "greedy"] as const).flatMap((method) =>
  (["misplaced", "distance-sum", "center-distance"] as const).map((heuristic) => ({ method, heuristic })),
);

/** Solves every level, and on the first seeds gives each baseline the CPU time that `auto` took on the same board. */
export function benchmarkLevels(settings: LevelSettings, baselineSeeds: number): void {
  const { effort } = settings;
  const trials: Trial[] = [];
  for (const { level, seed } of levelsOf(settings)) {
    const game = createGame({ level, seed });
    const began = cpuMs();
    const result = solve(game, { effort });
    const ms = cpuMs() - began;
    const moves = checkWins(game.setup, result, `level ${level}, seed ${seed}`);
    const baselines = seed <= baselineSeeds ? BASELINES.map((baseline) => solvesIn(ms, game, baseline)) : [];
    trials.push({ level, moves, ms, baselines });
  }
  console.log(`All ${trials.length} boards were solved at the effort ${effort}, and replayed to a win.\n`);
  report(
    "Rule",
    trials,
    ({ level }) => String(describeLevel(level).rule),
    baselineSeeds > 0 ? BASELINES : [],
  );
  const withBound = ({ level }: Trial): string => {
    const { name, goal } = describeLevel(level);
    return `${name} (${countingBound(goal).toFixed(0)})`;
  };
  report("Objective (counting bound)", trials, withBound, []);
}

function solvesIn(ms: number, game: Game, { method, heuristic }: Baseline): boolean {
  const deadline = cpuMs() + ms;
  const search = algorithms[method](createProblem(game), { heuristic: heuristics[heuristic].create(game) });
  const stepper = createStepper(search);
  let result = stepper.step();
  while (!result && cpuMs() < deadline) result = stepper.step({ ms: 1 });
  result ??= stepper.stop();
  if (result.status === "solved") checkWins(game.setup, result, `${method} on level ${game.setup.level}`);
  return result.status === "solved";
}

function report(
  title: string,
  trials: Trial[],
  nameOf: (trial: Trial) => string,
  baselines: readonly Baseline[],
): void {
  const row = (name: string, group: Trial[]): (string | number)[] => {
    const moves = group.map((trial) => trial.moves);
    const times = group.map((trial) => trial.ms);
    const raced = group.filter((trial) => trial.baselines.length > 0);
    return [
      name,
      group.length,
      (moves.reduce((sum, count) => sum + count, 0) / group.length).toFixed(1),
      Math.max(...moves),
      Math.round(percentile(times, 0.5)),
      Math.round(Math.max(...times)),
      ...baselines.map(
        (_, index) => `${raced.filter((trial) => trial.baselines[index]).length}/${raced.length}`,
      ),
    ];
  };
  const rows = [...new Set(trials.map(nameOf))].map((name) =>
    row(
      name,
      trials.filter((trial) => nameOf(trial) === name),
    ),
  );
  const names = baselines.map(({ method, heuristic }) => `${method} ${heuristic}`);
  printTable(
    [title, "Boards", "Mean moves", "Most", "Median CPU ms", "Slowest", ...names],
    [...rows, row("All", trials)],
  );
}

function* levelsOf({ last, every, seeds }: LevelSettings): Generator<{ level: number; seed: number }> {
  for (let level = 1; level <= last; level++) {
    const diagonal = Math.floor((level - 1) / RULES) + ((level - 1) % RULES);
    for (let seed = 1; seed <= seeds && diagonal % every === 0; seed++) yield { level, seed };
  }
}

/** Under rule 1 at most about 26ⁿ boards lie within n presses, so most arrangements of these pieces need this many. */
function countingBound(goal: readonly string[]): number {
  const counts = new Map<string, number>();
  let logArrangements = 0;
  for (const [before, piece] of [...goal.join("")].entries()) {
    counts.set(piece, (counts.get(piece) ?? 0) + 1);
    logArrangements += Math.log((before + 1) / counts.get(piece)!);
  }
  return logArrangements / Math.log(26);
}
