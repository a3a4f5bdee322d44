import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createGame, describeLevel } from "@puzzles/cogito-core";
import { solve } from "@puzzles/cogito-core/solver";
import { printTable } from "../measure.js";
import { checkWins } from "./check.js";
import { cpuMs, type LevelSettings, levelsOf } from "./sample.js";

interface Total {
  moves: number;
  ms: number;
}

/**
 * Solves each level with this build and with the one in `folder`, by turns, so that both meet the same machine.
 * Gives each objective's mean lengths beside its counting bound.
 */
export async function benchmarkAgainst(folder: string, settings: LevelSettings): Promise<void> {
  const entry = pathToFileURL(join(folder, "packages/cogito-core/dist/solver.js"));
  const other: { solve: typeof solve } = await import(entry.href);
  const groups = new Map<string, { boards: number; bound: string; totals: Total[] }>();
  const { effort } = settings;
  for (const { level, seed } of levelsOf(settings)) {
    const game = createGame({ level, seed });
    const { name, goal } = describeLevel(level);
    const runs = [solve, other.solve].map((solver): Total => {
      const began = cpuMs();
      const result = solver(game, { effort });
      return { ms: cpuMs() - began, moves: checkWins(game.setup, result, `level ${level}, seed ${seed}`) };
    });
    for (const [key, bound] of [
      [name, countingBound(goal).toFixed(0)],
      ["All", ""],
    ] as const) {
      const group = groups.get(key) ?? { boards: 0, bound, totals: runs.map(() => ({ moves: 0, ms: 0 })) };
      group.boards++;
      for (const [index, { moves, ms }] of runs.entries()) {
        group.totals[index]!.moves += moves;
        group.totals[index]!.ms += ms;
      }
      // The sum of all comes last.
      groups.delete(key);
      groups.set(key, group);
    }
  }
  console.log(`The effort ${effort}, against ${folder}. Every solution was replayed to a win.\n`);
  printTable(
    ["Objective", "Boards", "Bound", "Mean moves", "Other's", "Ratio", "Mean CPU ms", "Other's", "Ratio"],
    [...groups].map(([name, { boards, bound, totals }]) => {
      const [own, theirs] = totals as [Total, Total];
      const compare = (key: keyof Total, digits: number): string[] => [
        (own[key] / boards).toFixed(digits),
        (theirs[key] / boards).toFixed(digits),
        (own[key] / theirs[key]).toFixed(3),
      ];
      return [name, boards, bound, ...compare("moves", 1), ...compare("ms", 0)];
    }),
  );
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
