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

/** Runs the beam, finishes its drafts, and shortens the best solution. A beam of width 0 is left out. */
export function* attempt(task: Task, round: Round, standing: Standing): Work<void> {
  const drafts: Draft[] = [{ word: [], wrong: countDifferences(task.start, task.goal) }];
  if (round.beamWidth > 0) {
    yield* beamSearch(task, round.beamWidth, standing.length - 1, standing, (draft) => {
      drafts.push(draft);
      standing.offer(draft);
    });
  }
  if (standing.isSettled) return;
  const nearest = yield* finish(task, drafts, round, standing);
  if (nearest && nearest.wrong > 0 && nearest.word.length + nearest.wrong < standing.length) {
    standing.offerSolution(yield* finishByCycles(task, nearest.word, standing));
  }
  for (let before = Infinity; standing.length < before && !standing.isSettled; ) {
    before = standing.length;
    yield* finish(task, yield* cutsOf(task, standing.best.word), round, standing);
  }
}

function* finish(
  task: Task,
  drafts: readonly Draft[],
  round: Round,
  standing: Standing,
): Work<Draft | undefined> {
  if (drafts.length === 0) return undefined;
  const macros = yield* macrosOf(task.mechanism).best(round.macros);
  const limit = Math.min(standing.length, NO_LIMIT);
  const nearest = yield* insertMacros(task, drafts, { macros, width: round.finishWidth, limit }, standing);
  if (nearest) standing.offer(nearest);
  return nearest;
}
