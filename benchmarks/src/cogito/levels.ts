import { createGame, describeLevel, type Game } from "@puzzles/cogito-core";
import { createProblem, type HeuristicName, heuristics, solve } from "@puzzles/cogito-core/solver";
import { algorithms, createStepper } from "@puzzles/search";
import { percentile, printTable } from "../measure.js";
import { checkWins } from "./check.js";
import { cpuMs, type LevelSettings, levelsOf } from "./sample.js";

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
  report("Objective", trials, ({ level }) => describeLevel(level).name, []);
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
