import { beamSearch } from "../beam/beam.js";
import { finishByCycles, finishByCyclesAtEnd } from "../finish/cycling.js";
import { insertMacros } from "../finish/insertion.js";
import { macrosOf } from "../finish/macros.js";
import { cutsOf } from "../finish/shorten.js";
import { scramble } from "../model/hash.js";
import { countDifferences } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import type { Work } from "../model/work.js";
import type { Round } from "./rounds.js";
import type { Standing } from "./standing.js";

/** Longer than any solution, and still a small integer. */
const NO_LIMIT: number = 2 ** 29;
/** Cutting a longer solution takes long and gains next to nothing. */
const LONGEST_SHORTENED: number = 3000;
/** The drafts that are finished by cycles, which is slow and seldom wins. */
const DRAFTS_CYCLED: number = 3;
/** The tries of the last resort, times the cells, since each takes longer on a larger board. */
const CHANCE_CELLS: number = 2048;

/** Runs the beam, finishes its drafts, and shortens the best solution. A beam of width 0 is left out. */
export function* attempt(task: Task, round: Round, standing: Standing): Work<void> {
  const drafts: Draft[] = [{ word: [], wrong: countDifferences(task.start, task.goal) }];
  if (round.beamWidth > 0) {
    const settings = { width: round.beamWidth, sides: round.sides, maxDepth: standing.length - 1 };
    yield* beamSearch(task, settings, standing, (draft) => {
      drafts.push(draft);
      standing.offer(draft);
    });
  }
  if (standing.isSettled) return;
  yield* finish(task, drafts, round, standing);
  for (
    let pass = 0;
    pass < round.shortenings && standing.length <= LONGEST_SHORTENED && !standing.isSettled;
    pass++
  ) {
    const { best } = standing;
    yield* insert(task, yield* cutsOf(task, best.word, round.cuts), round, standing);
    if (best === standing.best) break;
  }
}

/** Cycles take over where the macros got stuck short of the best solution. */
function* finish(task: Task, drafts: readonly Draft[], round: Round, standing: Standing): Work<void> {
  for (const { word, wrong } of (yield* insert(task, drafts, round, standing)).slice(0, DRAFTS_CYCLED)) {
    if (wrong === 0 || word.length + wrong + 2 >= standing.length) continue;
    const settings = { limit: standing.length, mostCycles: round.mostCycles };
    const hasty = round.isHasty ? yield* finishByCyclesAtEnd(task, word, standing) : undefined;
    standing.offerSolution(hasty ?? (yield* finishByCycles(task, word, settings, standing)));
  }
}

/**
 * The last resort. Some rules have invariants beyond parity that presses change and cycles do not, as rule 7 has on
 * two rows. Then only some words can be finished, so ever more presses are added to one.
 */
export function* finishByChance(task: Task, standing: Standing): Work<void> {
  const { length } = task.mechanism.presses;
  const word = [...standing.best.word];
  for (
    let chance = 1;
    chance * task.start.length <= CHANCE_CELLS && standing.length === Infinity && length > 0;
    chance++
  ) {
    word.push((scramble(chance) >>> 0) % length);
    standing.offerSolution(
      yield* finishByCycles(task, word, { limit: Infinity, mostCycles: Infinity }, standing),
    );
  }
}

function* insert(task: Task, drafts: readonly Draft[], round: Round, standing: Standing): Work<Draft[]> {
  if (drafts.length === 0) return [];
  const index = yield* macrosOf(task.mechanism).index(round.macros);
  const limit = Math.min(standing.length, NO_LIMIT);
  const nearest = yield* insertMacros(
    task,
    drafts,
    { macros: index.slides, index, width: round.finishWidth, limit },
    standing,
  );
  if (nearest[0]) standing.offer(nearest[0]);
  return nearest;
}
