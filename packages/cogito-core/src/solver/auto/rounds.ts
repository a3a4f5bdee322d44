import type { Effort } from "@puzzles/kit/solving";
import type { BeamSettings } from "../beam/beam.js";

/** One attempt at a short solution: a beam, its finish, and a try at a proof. */
export interface Round {
  /** The beam's width with up to four kinds of piece. More kinds narrow it. */
  readonly beamWidth: number;
  readonly sides: BeamSettings["sides"];
  /** How many macros the finish tries. */
  readonly macros: number;
  /** Longer lists to try in turn on the drafts that those could not finish. */
  readonly spareMacros: readonly number[];
  /** How many drafts the finish keeps for each count of wrong cells. */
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
  beamWidth: 8,
  sides: 1,
  macros: 1000,
  spareMacros: [],
  finishWidth: 1,
  mostCycles: 10_000,
  shortenings: 0,
  provable: 0,
};
const QUICK: Round = {
  beamWidth: 70,
  sides: 1,
  macros: 2000,
  spareMacros: [6000, 20_000],
  finishWidth: 3,
  mostCycles: Infinity,
  shortenings: 2,
  provable: 6,
};
/** Working at both ends suits patterns and noise, and working at one suits pictures, so both are tried. */
const BOTH_ENDS: Round = { ...QUICK, beamWidth: 500, sides: 2, macros: 2500, finishWidth: 25, provable: 8 };
const WIDE: Round = {
  ...BOTH_ENDS,
  beamWidth: 1400,
  sides: 1,
  macros: 5000,
  spareMacros: [12_000, 40_000],
  finishWidth: 40,
  shortenings: 4,
  provable: 9,
};

/** Each effort does all that a lesser one does, so its solution is never longer. */
export const ROUNDS: Readonly<Record<Effort, readonly Round[]>> = {
  quick: [SCOUT, QUICK],
  thorough: [SCOUT, QUICK, BOTH_ENDS, WIDE],
  optimal: [SCOUT, QUICK, BOTH_ENDS, WIDE],
};
