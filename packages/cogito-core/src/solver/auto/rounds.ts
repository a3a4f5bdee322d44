import type { Effort } from "@puzzles/kit/solving";
import type { Task } from "../model/task.js";

/** One attempt at a short solution: beams, their finish, and a try at a proof. Its sizes are those for 9×9. */
export interface Round {
  /** The widths of the beam that works at one end, which suits pictures, and at both, which suits noise. */
  readonly beamWidths: readonly number[];
  /** How many macros the finish may try. */
  readonly macros: number;
  /** About how many drafts the finish keeps on each rung. */
  readonly finishWidth: number;
  /** How much of the table of three-cycles may be built. */
  readonly mostCycles: number;
  /** The most passes that shorten the solution. They end at the first that gains nothing. */
  readonly shortenings: number;
  /** The exact search takes on a solution this long or shorter. */
  readonly provable: number;
}

/** Has a solution as early as can be, in case a limit is near. */
const SCOUT: Round = {
  beamWidths: [8],
  macros: 4000,
  finishWidth: 0.5,
  mostCycles: 10_000,
  shortenings: 0,
  provable: 0,
};
const QUICK: Round = {
  beamWidths: [80],
  macros: 20_000,
  finishWidth: 7,
  mostCycles: Infinity,
  shortenings: 1,
  provable: 6,
};
const THOROUGH: Round = {
  beamWidths: [1000, 450],
  macros: 50_000,
  finishWidth: 50,
  mostCycles: Infinity,
  shortenings: 3,
  provable: 9,
};

/** Each effort does all that a lesser one does, so its solution is never longer. */
export const ROUNDS: Readonly<Record<Effort, readonly Round[]>> = {
  quick: [SCOUT, QUICK],
  thorough: [SCOUT, QUICK, THOROUGH],
  optimal: [SCOUT, QUICK, THOROUGH],
};

const LEVEL_CELLS: number = 81;
/** A beam's widths are for so many kinds. A node costs more with each kind, so fewer widen it and more narrow it. */
const USUAL_KINDS: number = 4;

/** Fits a round to a task: a larger board has more macros and narrower searches. No beam gets past `mostNodes`. */
export function fitRound(round: Round, { kinds, start }: Task, mostNodes: number): Round {
  const scale = Math.max(0.5, start.length / LEVEL_CELLS);
  const narrowing = USUAL_KINDS / kinds / scale;
  return {
    ...round,
    beamWidths: round.beamWidths.map((width) =>
      Math.floor(Math.min(Math.ceil(width * narrowing), mostNodes)),
    ),
    macros: Math.round(round.macros * scale),
    finishWidth: round.finishWidth / scale,
  };
}
