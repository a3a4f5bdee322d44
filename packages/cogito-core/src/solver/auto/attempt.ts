import { beamSearch } from "../beam/beam.js";
import { finishByCycles, finishByCyclesAtEnd } from "../finish/cycling.js";
import { insertMacros } from "../finish/insertion.js";
import { macrosOf } from "../finish/macros.js";
import { cutsOf } from "../finish/shorten.js";
import { scramble } from "../model/hash.js";
import type { Incumbent } from "../model/incumbent.js";
import { countDifferences } from "../model/permutation.js";
import type { PartialSolution, Task } from "../model/task.js";
import type { Work } from "../model/work.js";
import type { Round } from "./rounds.js";

/** Longer than any solution, and still a small integer. */
const NO_LIMIT: number = 2 ** 29;
/** Cutting a longer solution takes long and gains next to nothing. */
const LONGEST_SHORTENED: number = 3000;
/** The partial solutions that are finished by cycles, which is slow and seldom wins. */
const PARTIALS_CYCLED: number = 3;
/** The tries of the last resort, times the cells, since each takes longer on a larger board. */
const CHANCE_CELLS: number = 2048;

/** Runs the beam, finishes its partial solutions, and shortens the best solution. A beam of width 0 is left out. */
export function* attempt(task: Task, round: Round, incumbent: Incumbent): Work<void> {
  const partials: PartialSolution[] = [{ word: [], wrong: countDifferences(task.start, task.goal) }];
  if (round.beamWidth > 0) {
    const settings = { width: round.beamWidth, sides: round.sides, maxDepth: incumbent.length - 1 };
    yield* beamSearch(task, settings, incumbent, (partial) => {
      partials.push(partial);
      incumbent.offer(partial);
    });
  }
  if (incumbent.isSettled) return;
  yield* finish(task, partials, round, incumbent);
  for (
    let pass = 0;
    pass < round.shortenings && incumbent.length <= LONGEST_SHORTENED && !incumbent.isSettled;
    pass++
  ) {
    const { best } = incumbent;
    yield* insert(task, yield* cutsOf(task, best.word, round.cuts), round, incumbent);
    if (best === incumbent.best) break;
  }
}

/** Cycles take over where the macros got stuck short of the best solution. */
function* finish(
  task: Task,
  partials: readonly PartialSolution[],
  round: Round,
  incumbent: Incumbent,
): Work<void> {
  for (const { word, wrong } of (yield* insert(task, partials, round, incumbent)).slice(0, PARTIALS_CYCLED)) {
    if (wrong === 0 || word.length + wrong + 2 >= incumbent.length) continue;
    const settings = { limit: incumbent.length, mostCycles: round.mostCycles };
    const atEnd = round.cyclesAtEnd ? yield* finishByCyclesAtEnd(task, word, incumbent) : undefined;
    incumbent.offerSolution(atEnd ?? (yield* finishByCycles(task, word, settings, incumbent)));
    if (atEnd) break;
  }
}

/**
 * The last resort. Some rules have invariants beyond parity that presses change and cycles do not, as rule 7 has on
 * two rows. Then only some words can be finished, so ever more presses are added to one.
 */
export function* finishByChance(task: Task, incumbent: Incumbent): Work<void> {
  const { length } = task.moveSet.presses;
  const word = [...incumbent.best.word];
  for (
    let chance = 1;
    chance * task.start.length <= CHANCE_CELLS && incumbent.length === Infinity && length > 0;
    chance++
  ) {
    word.push((scramble(chance) >>> 0) % length);
    incumbent.offerSolution(
      yield* finishByCycles(task, word, { limit: Infinity, mostCycles: Infinity }, incumbent),
    );
  }
}

function* insert(
  task: Task,
  partials: readonly PartialSolution[],
  round: Round,
  incumbent: Incumbent,
): Work<PartialSolution[]> {
  if (partials.length === 0) return [];
  const index = yield* macrosOf(task.moveSet).index(round.macros);
  const limit = Math.min(incumbent.length, NO_LIMIT);
  const nearest = yield* insertMacros(
    task,
    partials,
    { macros: index.slides, index, width: round.finishWidth, limit },
    incumbent,
  );
  if (nearest[0]) incumbent.offer(nearest[0]);
  return nearest;
}
