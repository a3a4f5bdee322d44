// One measurement, in a process of its own, so that no contestant inherits another's heap or compiled code.
import { idastar } from "@puzzles/search";
import { percentile } from "../measure.js";
import { contestants, type Space } from "./contestants.js";
import { cpuTimed, measureOnce } from "./cpu-timed.js";
import { inPlacePuzzle, manhattan, stringSpace } from "./fifteen.js";
import { gridSpace } from "./grid.js";
import { handWrittenIdastar } from "./hand-written.js";

export type Trial = { contestant: string; repeats: number } & ({ tiles: number[] } | { side: number });

export interface Outcome {
  cost: number;
  generated?: number;
  /** The median CPU time of the repeats. */
  ms: number;
  /** How far the first run raised the process's peak memory. */
  megabytes: number;
}

type Task = () => Pick<Outcome, "cost" | "generated">;

function pathTask<S extends string | number>(contestant: string, space: Space<S>): Task {
  const find = contestants[contestant]!(space);
  return () => {
    const way = find();
    const isWhole = way.every((state, index) =>
      index ? space.neighbours(way[index - 1]!).includes(state) : state === space.start,
    );
    if (!isWhole || way.at(-1) !== space.goal) throw new Error(`${contestant} gave no way to the goal.`);
    return { cost: way.slice(1).reduce((sum: number, to, index) => sum + space.cost(way[index]!, to), 0) };
  };
}

function taskOf(trial: Trial): Task {
  if ("side" in trial) return pathTask(trial.contestant, gridSpace(trial.side));
  if (trial.contestant === "hand-written") return () => handWrittenIdastar(trial.tiles);
  if (trial.contestant !== "idastar") return pathTask(trial.contestant, stringSpace(trial.tiles));
  return () => {
    const result = idastar(inPlacePuzzle(trial.tiles), { heuristic: manhattan });
    return { cost: result.status === "solved" ? result.cost : -1, generated: result.stats.generated };
  };
}

function measure(trial: Trial): Outcome {
  const task = taskOf(trial);
  const first = measureOnce(task);
  const times = [first.ms];
  while (times.length < trial.repeats) times.push(cpuTimed(task).ms);
  return { ...first.value, megabytes: first.megabytes, ms: percentile(times, 0.5) };
}

console.log(JSON.stringify(measure(JSON.parse(process.argv[2]!))));
