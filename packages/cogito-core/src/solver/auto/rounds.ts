import type { Effort } from "@puzzles/kit/solving";
import { type BeamSettings, beamSearch } from "../beam/beam.js";
import { finishByCycles } from "../finish/cycling.js";
import { insertMacros } from "../finish/insertion.js";
import { macrosOf } from "../finish/macros.js";
import { cutsOf } from "../finish/shorten.js";
import { countDifferences } from "../model/permutation.js";
import type { Incumbent, PartialSolution, Task, Work } from "../model/task.js";

/** One attempt at a short solution: a beam, its finish, and a try at a proof. Its sizes are those for 9×9. */
export interface Round {
  /** Before the round, the search by axes goes on to so many expansions, if its tables take no more steps. */
  readonly axisWork: number;
  readonly beamWidth: number;
  readonly sides: BeamSettings["sides"];
  /** How many macros the finish may try. */
  readonly macros: number;
  /** About how many partial solutions the finish keeps on each bucket. */
  readonly finishWidth: number;
  /** The most passes that shorten the solution. They end at the first that gains nothing. */
  readonly shortenings: number;
  /** The most cuts that such a pass makes in one partial solution. */
  readonly cuts: number;
  /** The exact search takes on a solution this long or shorter. */
  readonly provable: number;
}

/** Has a solution as early as can be, in case a limit is near. */
const FIRST: Round = {
  axisWork: 0,
  beamWidth: 8,
  sides: 1,
  macros: 4000,
  finishWidth: 1,
  shortenings: 0,
  cuts: 0,
  provable: 0,
};
const QUICK: Round = {
  axisWork: 2e6,
  beamWidth: 48,
  sides: 1,
  macros: 18_000,
  finishWidth: 2.7,
  shortenings: 1,
  cuts: 3,
  provable: 6,
};
const WIDE: Round = { ...QUICK, axisWork: 3e7, macros: 36_000, provable: 8 };
/**
 * Working at both ends suits patterns and noise, and working at one suits pictures, so both are tried. After that,
 * work gains more in shortening the better solution than in another round.
 */
const THOROUGH: readonly Round[] = [
  FIRST,
  QUICK,
  { ...WIDE, beamWidth: 360, sides: 2, finishWidth: 27, shortenings: 0 },
  { ...WIDE, beamWidth: 720, finishWidth: 56, shortenings: 4, cuts: 10, provable: 9 },
];

/** Each effort does all that a lesser one does, so its solution is never longer. */
export const ROUNDS: Readonly<Record<Effort, readonly Round[]>> = {
  quick: [FIRST, QUICK],
  thorough: THOROUGH,
  optimal: THOROUGH,
};

const LEVEL_CELLS: number = 81;
/** A beam's width is for so many kinds. A node costs more with each kind, so fewer widen it and more narrow it. */
const USUAL_KINDS: number = 4;
/** About what all the buckets of the finish hold, for each unit of its width. */
const CANDIDATES_PER_WIDTH: number = 150;
/** A solution with fewer presses than this for each cell has less to gain, so the later rounds narrow with it. */
const LONG_SOLUTION: number = 0.8;

/**
 * Fits a round to a task and to the `length` of its best solution. A larger board has more macros and narrower
 * searches. They keep within `mostNodes`.
 */
export function fitRound(round: Round, { kinds, start }: Task, length: number, mostNodes: number): Round {
  const scale = Math.max(0.5, start.length / LEVEL_CELLS);
  const worth = ROUNDS.quick.includes(round) ? 1 : Math.min(1, length / (LONG_SOLUTION * start.length));
  const share = worth / scale;
  return {
    ...round,
    beamWidth: Math.floor(Math.min(Math.ceil((round.beamWidth * share * USUAL_KINDS) / kinds), mostNodes)),
    macros: Math.round(round.macros * scale),
    finishWidth: Math.min(round.finishWidth * share, Math.max(1, mostNodes / CANDIDATES_PER_WIDTH)),
  };
}

/** Longer than any solution, and still a small integer. */
const NO_LIMIT: number = 2 ** 29;
/** Cutting a longer solution takes long and gains next to nothing. */
const LONGEST_SHORTENED: number = 3000;
/** The partial solutions that are finished by cycles, which is slow and seldom wins. */
const PARTIALS_CYCLED: number = 3;

/** Runs the beam, finishes its partial solutions, and shortens the best solution. A beam of width 0 is left out. */
export function* runRound(round: Round, incumbent: Incumbent): Work<void> {
  const { task } = incumbent;
  const partials: PartialSolution[] = [{ word: [], wrong: countDifferences(task.start, task.goal) }];
  if (round.beamWidth > 0) {
    const settings = { width: round.beamWidth, sides: round.sides, maxDepth: incumbent.length - 1 };
    yield* beamSearch(task, settings, incumbent, (partial) => {
      partials.push(partial);
      incumbent.offer(partial);
    });
  }
  if (incumbent.isSettled) return;
  yield* finish(partials, round, incumbent);
  for (
    let pass = 0;
    pass < round.shortenings && incumbent.length <= LONGEST_SHORTENED && !incumbent.isSettled;
    pass++
  ) {
    const { best } = incumbent;
    yield* insert(yield* cutsOf(task, best.word, round.cuts), round, incumbent);
    if (best === incumbent.best) break;
  }
}

/** Cycles take over where the macros got stuck short of the best solution. */
function* finish(partials: readonly PartialSolution[], round: Round, incumbent: Incumbent): Work<void> {
  const { task } = incumbent;
  for (const { word, wrong } of (yield* insert(partials, round, incumbent)).slice(0, PARTIALS_CYCLED)) {
    if (wrong === 0 || word.length + wrong + 2 >= incumbent.length) continue;
    incumbent.offerSolution(yield* finishByCycles(task, word, incumbent.length, incumbent));
  }
}

function* insert(
  partials: readonly PartialSolution[],
  round: Round,
  incumbent: Incumbent,
): Work<PartialSolution[]> {
  if (partials.length === 0) return [];
  const index = yield* macrosOf(incumbent.task.moveSet).index(round.macros);
  const settings = { index, width: round.finishWidth, limit: Math.min(incumbent.length, NO_LIMIT) };
  const nearest = yield* insertMacros(incumbent.task, partials, settings, incumbent);
  if (nearest[0]) incumbent.offer(nearest[0]);
  return nearest;
}
