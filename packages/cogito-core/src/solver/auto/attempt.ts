import { beamSearch } from "../beam/beam.js";
import { finishByCycles } from "../finish/cycling.js";
import { insertMacros } from "../finish/insertion.js";
import { macrosOf } from "../finish/macros.js";
import { cutsOf } from "../finish/shorten.js";
import { countDifferences } from "../model/permutation.js";
import type { Draft, Task } from "../model/task.js";
import type { Work } from "../model/work.js";
import type { Round } from "./rounds.js";
import type { Standing } from "./standing.js";

/** Longer than any solution, and still a 32-bit integer. */
const NO_LIMIT: number = 2 ** 30;
/** The drafts that are finished by cycles, which is slow and seldom wins. */
const DRAFTS_CYCLED: number = 3;
/** So few wrong cells take only a cycle or two, which is not worth deriving yet more macros for. */
const FEW_WRONG: number = 4;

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
  for (let pass = 0; pass < round.shortenings && standing.length < Infinity && !standing.isSettled; pass++) {
    const before = standing.length;
    yield* insert(task, yield* cutsOf(task, standing.best.word), round.macros, round, standing);
    if (standing.length === before) break;
  }
}

/** Each means is dearer than the last, and takes over where that one got stuck short of the best solution. */
function* finish(task: Task, drafts: readonly Draft[], round: Round, standing: Standing): Work<void> {
  const isHopeful = ({ word, wrong }: Draft): boolean =>
    wrong > 0 && word.length + wrong + 2 < standing.length;
  let stuck = (yield* insert(task, drafts, round.macros, round, standing)).filter(isHopeful);
  for (const count of round.spareMacros) {
    stuck = (yield* insert(task, stuck, count, round, standing)).filter(isHopeful);
    if (stuck.every(({ wrong }) => wrong <= FEW_WRONG)) break;
  }
  for (const draft of stuck.slice(0, DRAFTS_CYCLED)) {
    if (!isHopeful(draft)) continue;
    const settings = { limit: standing.length, mostCycles: round.mostCycles };
    standing.offerSolution(yield* finishByCycles(task, draft.word, settings, standing));
  }
}

function* insert(
  task: Task,
  drafts: readonly Draft[],
  macroCount: number,
  round: Round,
  standing: Standing,
): Work<Draft[]> {
  if (drafts.length === 0) return [];
  const macros = yield* macrosOf(task.mechanism).best(macroCount);
  const limit = Math.min(standing.length, NO_LIMIT);
  const nearest = yield* insertMacros(task, drafts, { macros, width: round.finishWidth, limit }, standing);
  if (nearest[0]) standing.offer(nearest[0]);
  return nearest;
}
