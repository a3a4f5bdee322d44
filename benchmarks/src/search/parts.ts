import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { idastar } from "@puzzles/search";
import { percentile } from "../measure.js";
import { cpuTimed, type Measurement } from "./cpu-timed.js";
import { type Instance, inPlacePuzzle, readInstances, slide } from "./fifteen.js";
import { buildPatternHeuristic } from "./patterns.js";
import type { Outcome, Trial } from "./trial.js";

export type Row = Record<string, string | number>;

/** A part of the benchmark. It throws at a wrong answer. */
type Part = (pathOf: (flag: "korf" | "spaces") => string) => Row[];

/** The nodes that Korf's 1985 paper reports, by instance. */
const KORF_NODES: ReadonlyMap<number, number> = new Map([
  [12, 546_344],
  [79, 540_860],
  [42, 877_823],
  [55, 927_212],
  [97, 1_002_927],
  [1, 276_361_933],
]);

function inFreshProcess<T>(file: string, ...args: string[]): T {
  const script = fileURLToPath(new URL(file, import.meta.url));
  const flags = [...process.execArgv, "--expose-gc", "--max-old-space-size=3072"];
  return JSON.parse(execFileSync(process.execPath, [...flags, script, ...args], { encoding: "utf8" }));
}

function measure(trial: Trial): Outcome {
  return inFreshProcess("./trial.ts", JSON.stringify(trial));
}

function insist(what: string, actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`${what} is ${actual}, but should be ${expected}.`);
}

function pick(instances: Instance[], id: number): Instance {
  const instance = instances.find((candidate) => candidate.id === id);
  if (!instance) throw new Error(`The file has no instance ${id}.`);
  return instance;
}

function ratio(value: number, base: number): string {
  return (value / base).toFixed(2);
}

/** Measures each contestant against the first, and checks that the first finds the cheapest way. */
function race(names: string[], trial: (contestant: string) => Trial, shortest?: number): Row[] {
  const outcomes = names.map((name) => measure(trial(name)));
  const ours = outcomes[0]!;
  insist("The cost from astar", ours.cost, shortest ?? Math.min(...outcomes.map(({ cost }) => cost)));
  return outcomes.map(({ cost, ms, megabytes }, index) => ({
    library: names[index]!,
    cost,
    "CPU ms": Math.round(ms),
    "time ÷ astar's": ratio(ms, ours.ms),
    MB: Math.round(megabytes),
  }));
}

/** Runs a trial for two contestants by turns, checks that they agree, and compares their medians. */
function compareTwo(file: string, args: string[], contestant: string, base: string): Row {
  const rounds = Array.from({ length: 5 }, () =>
    [contestant, base].map((name) => inFreshProcess<Measurement<number>>(file, ...args, name)),
  );
  insist(`The result from ${contestant}`, rounds[0]![0]!.value, rounds[0]![1]!.value);
  const median = (side: number, figure: "ms" | "megabytes"): number =>
    percentile(
      rounds.map((round) => round[side]![figure]),
      0.5,
    );
  return {
    [`${contestant} ms`]: Math.round(median(0, "ms")),
    [`÷ ${base} ms`]: ratio(median(0, "ms"), median(1, "ms")),
    [`${contestant} MB`]: Math.round(median(0, "megabytes")),
    [`÷ ${base} MB`]: ratio(median(0, "megabytes"), median(1, "megabytes")),
  };
}

const spaces: Part = (pathOf) =>
  ["sokoban", "dials", "cart"].map((space) => ({
    space,
    ...compareTwo("./space-trial.ts", [pathOf("spaces"), space], "library", "peer"),
  }));

const builds: Part = () =>
  ["search", "colorfill-core", "cogito-core"].map((name) => ({
    package: name,
    ...compareTwo("./build-trial.ts", [name], "cjs", "esm"),
  }));

const puzzle: Part = (pathOf) =>
  [12, 79, 55].flatMap((id) => {
    const { tiles, shortest } = pick(readInstances(pathOf("korf")), id);
    const rows = race(
      ["astar", "abstract-astar", "ngraph.path, lazy graph", "ngraph.path, no graph"],
      (contestant) => ({ contestant, tiles, repeats: 5 }),
      shortest,
    );
    return rows.map((row) => ({ instance: id, ...row }));
  });

const grid: Part = () =>
  race(["astar", "abstract-astar", "ngraph.path, ready graph", "ngraph.path, no graph"], (contestant) => ({
    contestant,
    side: 1000,
    repeats: 3,
  }));

const steps: Part = (pathOf) =>
  [{ side: 1400 }, { tiles: pick(readInstances(pathOf("korf")), 1).tiles }].map((space) => ({
    space: "side" in space ? "weighted grid" : "fifteen puzzle",
    ...inFreshProcess<Row>("./step-trial.ts", JSON.stringify(space)),
  }));

const inPlace: Part = (pathOf) =>
  [...KORF_NODES].map(([id, nodes]) => {
    const { tiles, shortest } = pick(readInstances(pathOf("korf")), id);
    const [ours, loop] = ["idastar", "hand-written"].map((contestant) => {
      const outcome = measure({ contestant, tiles, repeats: nodes < 1e7 ? 15 : 1 });
      insist(`The length from ${contestant}`, outcome.cost, shortest);
      insist(`The count of nodes from ${contestant}`, outcome.generated, nodes);
      return outcome.ms;
    }) as [number, number];
    return {
      instance: id,
      nodes,
      "idastar ms": Math.round(ours),
      "hand-written ms": Math.round(loop),
      ratio: ratio(ours, loop),
    };
  });

const patterns: Part = (pathOf) => {
  const all = readInstances(pathOf("korf"));
  const built = cpuTimed(buildPatternHeuristic);
  const total = { instances: all.length, moves: 0, nodes: 0 };
  const searched = cpuTimed(() => {
    for (const { id, tiles, shortest } of all) {
      const problem = inPlacePuzzle(tiles);
      const result = idastar(problem, { heuristic: built.value });
      const moves = result.status === "solved" && result.optimal ? result.moves : [];
      insist(`The proved length of instance ${id}`, moves.length, shortest);
      for (const move of moves) slide(problem.start, move);
      insist(`The distance left in instance ${id}`, problem.start.manhattan, 0);
      total.moves += moves.length;
      total.nodes += result.stats.generated;
    }
  });
  return [{ ...total, "build s": ratio(built.ms, 1000), "search s": ratio(searched.ms, 1000) }];
};

const scaling: Part = () => {
  const sides = [316, 1000, 3162];
  const outcomes = sides.map((side) => measure({ contestant: "astar", side, repeats: side < 2000 ? 7 : 3 }));
  return outcomes.map(({ ms, megabytes }, index) => {
    const smaller = outcomes[index - 1];
    return {
      states: sides[index]! ** 2,
      "CPU ms": Math.round(ms),
      "time grew": smaller ? ratio(ms, smaller.ms) : "",
      MB: Math.round(megabytes),
      "memory grew": smaller ? ratio(megabytes, smaller.megabytes) : "",
    };
  });
};

export const parts: Readonly<Record<string, Part>> = {
  spaces,
  builds,
  steps,
  puzzle,
  grid,
  "in-place": inPlace,
  patterns,
  scaling,
};
