import { createGame, type Game, limits, PuzzleError, type Size } from "@puzzles/cogito-core";
import { solve } from "@puzzles/cogito-core/solver";
import { printTable } from "../measure.js";
import { checkWins, cpuMs } from "./check.js";

const PIECES: string = ".#ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789";
const SHUFFLES: number = 2000;
const RULES: number = 12;

/** Every side that the engine takes. */
export const ALL_SIDES: readonly number[] = Array.from({ length: limits.side - 1 }, (_, index) => index + 2);

/**
 * Under each rule and at each size with these sides, solves two shuffles with `quick`: noise of three kinds, and
 * pieces as different as 37 kinds allow. Names every board that is not solved.
 */
export function benchmarkSizes(sides: readonly number[]): void {
  const rows: (string | number)[][] = [];
  for (let rule = 1; rule <= RULES; rule++) {
    const unsolved: string[] = [];
    const times: number[] = [];
    for (const size of sides.flatMap((height) => sides.map((width): Size => [height, width]))) {
      for (const kinds of [3, PIECES.length]) {
        const game = shuffleOf(rule, size, kinds);
        if (!game) continue;
        const name = `${size.join("×")} in ${kinds}`;
        const began = cpuMs();
        const result = solve(game, { effort: "quick" });
        times.push(cpuMs() - began);
        if (result.status === "stopped") unsolved.push(name);
        else checkWins(game.setup, result, `rule ${rule}, ${name}`);
      }
    }
    rows.push([rule, times.length, Math.round(Math.max(...times)), unsolved.join(", ") || "none"]);
  }
  printTable(["Rule", "Boards", "Slowest CPU ms", "Not solved"], rows);
}

/** Nothing if the rule does not fit the size, or moves nothing there. */
function shuffleOf(rule: number, [height, width]: Size, kinds: number): Game | undefined {
  const cells = PIECES.slice(0, kinds).repeat(height * width);
  const sorted = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  try {
    const goal = createGame({ rule: 1, goal: sorted, shuffles: SHUFFLES, seed: rule }).board;
    // An odd count of presses can make an odd permutation.
    return createGame({ rule, goal, shuffles: SHUFFLES + 1, seed: 1 });
  } catch (error) {
    if (error instanceof PuzzleError && ["rule-needs-square", "cannot-shuffle"].includes(error.code))
      return undefined;
    throw error;
  }
}
