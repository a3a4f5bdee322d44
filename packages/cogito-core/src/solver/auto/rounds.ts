import type { Effort } from "@puzzles/kit/solving";

/** One attempt at a short solution: a beam, its finish, and a try at a proof. */
export interface Round {
  /** The beam's width on a board with two kinds of cell. */
  readonly beamWidth: number;
  /** How many macros the finish tries. */
  readonly macros: number;
  /** How many drafts the finish keeps for each count of wrong cells. */
  readonly finishWidth: number;
  /** The most boards that one level of the exact search may expand. */
  readonly proofFrontier: number;
}

/** Has a solution as early as can be, in case a limit is near. */
const SCOUT: Round = { beamWidth: 8, macros: 800, finishWidth: 1, proofFrontier: 40 };
const QUICK: Round = { beamWidth: 150, macros: 2500, finishWidth: 2, proofFrontier: 1500 };
const THOROUGH: Round = { beamWidth: 4000, macros: 10_000, finishWidth: 12, proofFrontier: 30_000 };

/** Each effort does all that a lesser one does, so its solution is never longer. */
export const ROUNDS: Readonly<Record<Effort, readonly Round[]>> = {
  quick: [SCOUT, QUICK],
  thorough: [SCOUT, QUICK, THOROUGH],
  optimal: [SCOUT, QUICK, THOROUGH],
};
