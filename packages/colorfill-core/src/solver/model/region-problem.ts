import type { Problem, Successor } from "@puzzles/search";
import { formatMove, type Mode, type Move } from "../../move.js";
import type { RegionEstimate } from "../estimates/regions.js";
import { add, type Bitset, has, keyOf } from "./bitset.js";
import type { Grid } from "./grid.js";
import { borderOf, countOutside, regionsOf, startFlood } from "./regions.js";

/** A flood that only grows: the game in one mode with no jokers. */
export interface RegionState {
  readonly flood: Bitset;
  /** The regions that the flood can reach, and has not. */
  readonly left: number;
  readonly isWon: boolean;
}

/** A problem on region bitsets, with a heuristic for it. */
export interface RegionProblem extends Problem<RegionState, Move> {
  estimate(state: RegionState): number;
}

/**
 * The position must not be won, and any cells out of reach must share a colour, which is then played last.
 * Two kinds of move are left out, and a shortest solution always remains. If a colour can leave the board,
 * nothing else is tried, since it must be played some time. A move that opens no new region can wait.
 */
export function createRegionProblem(grid: Grid, mode: Mode, estimate: RegionEstimate): RegionProblem {
  const regions = regionsOf(grid, mode);
  const lastColor = regions.colors[regions.reachable];
  const moves = [...grid.palette].map((color: string): Move => formatMove({ color, mode }));

  const after = (
    state: RegionState,
    color: number,
    taken: readonly number[],
  ): Successor<RegionState, Move> => {
    const flood = state.flood.slice();
    for (const region of taken) add(flood, region);
    const left = state.left - taken.length;
    return {
      move: moves[color]!,
      state: { flood, left, isWon: left === 0 && color === (lastColor ?? color) },
    };
  };

  const successors = (state: RegionState): Successor<RegionState, Move>[] => {
    const border = borderOf(regions, state.flood);
    if (lastColor !== undefined && border[lastColor]!.length === state.left) {
      return [after(state, lastColor, border[lastColor]!)];
    }
    const cleared = countOutside(regions, state.flood, regions.reachable).findIndex(
      (count: number, color: number): boolean =>
        count > 0 && count === border[color]!.length && color !== lastColor,
    );
    if (cleared >= 0) return [after(state, cleared, border[cleared]!)];
    const reached = state.flood.slice();
    for (const taken of border) for (const region of taken) add(reached, region);
    const opens = (region: number): boolean =>
      regions.neighbors[region]!.some((next: number): boolean => !has(reached, next));
    return border.flatMap((taken: number[], color: number): Successor<RegionState, Move>[] =>
      taken.some(opens) ? [after(state, color, taken)] : [],
    );
  };

  return {
    start: { flood: startFlood(regions), left: regions.reachable - 1, isWon: false },
    unitCost: true,
    isGoal: (state: RegionState): boolean => state.isWon,
    key: (state: RegionState): string => (state.isWon ? "" : keyOf(state.flood)),
    successors,
    estimate: (state: RegionState): number => (state.isWon ? 0 : estimate(regions, state.flood)),
  };
}
