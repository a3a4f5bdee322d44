import { facing, type Word } from "../model/move-set.js";
import { parityFixer } from "../model/parity.js";
import { type Cells, MOST_CELLS, permute, scramble } from "../model/permutation.js";
import type { Counters, Incumbent, Task, Work } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import { type Cycle, type ThreeCycles, threeCyclesOf } from "./three-cycles.js";

/** How many of a word's last positions each cycle is tried at, times the cells. */
const POSITION_CELLS: number = 8192;
/** With many cells wrong a cheap cycle is soon found, so this many cells to fix are choice enough. */
const CELLS_TRIED: number = 4;
/** The random presses that are tried, times the cells, since each try takes longer on a larger board. */
const RANDOM_PRESS_CELLS: number = 2048;

/** What each cell holds and needs. Under a paired rule a label names the facing piece too, as they travel as one. */
interface Labels {
  readonly has: number[];
  readonly needs: readonly number[];
}

interface Choice {
  readonly cycles: readonly Cycle[];
  /** Presses for each cell put right. */
  readonly price: number;
}

/**
 * Turns any word into a solution under `limit` by putting in cycles of three, each where it is cheapest.
 *
 * First the parity is made even. With three cells wrong, some cycle fixes one and breaks none. Two wrong cells take
 * a third that looks like one of them. That leaves a swap of unique pieces and, under a paired rule, pairs that lie
 * the wrong way round. Two cycles in a row fix these, unless an invariant forbids it. So where the rule can cycle
 * any three cells that trade pieces, this fails, short of its limits, only on an impossible board.
 */
export function* finishByCycles(
  task: Task,
  partial: Word,
  limit: number,
  counters: Counters,
): Work<Word | undefined> {
  const { moveSet } = task;
  const fix = parityFixer(task)(afterWord(moveSet, task.start, partial));
  if (!fix) return undefined;
  const positions = POSITION_CELLS / moveSet.cellCount;
  const cycles = threeCyclesOf(moveSet);
  yield* cycles.prepare();
  for (let word: Word = [...partial, ...fix]; word.length < limit; counters.expanded++) {
    const board = afterWord(moveSet, task.start, word);
    const target = task.goal.slice();
    const atEnd = labelsOf(task, board, target);
    if (wrongCells(atEnd).length === 0) return word;
    let best: Choice | undefined;
    let bestPosition = word.length;
    for (let position = word.length; position > word.length - positions; position--) {
      const labels = labelsOf(task, board, target);
      const choice = bestCycle(cycles, labels, wrongCells(labels).slice(0, CELLS_TRIED), 0, 0);
      if (choice && (!best || choice.price < best.price)) [best, bestPosition] = [choice, position];
      counters.generated++;
      yield;
      if (position === 0) break;
      for (const cells of [board, target]) permute(cells, moveSet.presses[word[position - 1]!]!.backward);
    }
    best ??= yield* findTwoCycles(cycles, atEnd, moveSet.paired);
    if (!best) return undefined;
    const inner: number[] = [];
    for (const cycle of best.cycles) {
      const presses = yield* cycles.word(cycle);
      if (!presses) return undefined;
      inner.push(...presses);
    }
    word = insertWord(moveSet, word, bestPosition, inner);
  }
  return undefined;
}

/**
 * The last resort. Some rules have invariants beyond parity that presses change and cycles do not, as rule 7 has on
 * two rows. Then only some words can be finished, so ever more presses are added to one.
 */
export function* finishWithRandomPresses(incumbent: Incumbent): Work<void> {
  const { task } = incumbent;
  const { presses, cellCount } = task.moveSet;
  const word = [...incumbent.best.word];
  for (let count = 1; count * cellCount <= RANDOM_PRESS_CELLS; count++) {
    if (incumbent.length < Infinity || presses.length === 0) return;
    word.push((scramble(count) >>> 0) % presses.length);
    incumbent.offerSolution(yield* finishByCycles(task, word, Infinity, incumbent));
  }
}

/** Two cycles in a row that gain overall. The first such to be met are about as short as any. */
function* findTwoCycles(cycles: ThreeCycles, labels: Labels, paired: boolean): Work<Choice | undefined> {
  let best: Choice | undefined;
  for (const a of wrongCells(labels)) {
    for (let b = 0; b < labels.has.length && !best; b++) {
      for (let c = 0; c < labels.has.length; c++) {
        const length = cycles.estimate(a, b, c);
        if (length === 0) continue;
        const after = cycled(labels, [a, b, c], paired);
        const second = bestCycle(cycles, after, [a, b, c], length, gainOf(labels, a, b, c));
        if (second && (!best || second.price < best.price))
          best = { ...second, cycles: [[a, b, c], ...second.cycles] };
      }
      yield;
    }
  }
  return best;
}

function labelsOf({ moveSet }: Task, board: Cells, target: Cells): Labels {
  const label = (cells: Cells): number[] => {
    const labels: number[] = [];
    for (const kind of cells)
      labels.push(moveSet.paired ? kind * MOST_CELLS + cells[facing(labels.length, cells.length)]! : kind);
    return labels;
  };
  return { has: label(board), needs: label(target) };
}

function wrongCells({ has, needs }: Labels): number[] {
  const wrong: number[] = [];
  for (let cell = 0; cell < has.length; cell++) if (has[cell] !== needs[cell]) wrong.push(cell);
  return wrong;
}

function gainOf({ has, needs }: Labels, a: number, b: number, c: number): number {
  const rightAfter = +(has[a] === needs[b]) + +(has[b] === needs[c]) + +(has[c] === needs[a]);
  return rightAfter - +(has[a] === needs[a]) - +(has[b] === needs[b]) - +(has[c] === needs[c]);
}

function cycled({ has, needs }: Labels, [a, b, c]: Cycle, paired: boolean): Labels {
  const after = has.slice();
  [after[b], after[c], after[a]] = [has[a]!, has[b]!, has[c]!];
  const moved = { has: after, needs };
  const { length } = has;
  return paired ? cycled(moved, [facing(a, length), facing(b, length), facing(c, length)], false) : moved;
}

/** The cheapest cycle that fixes one of `cells` and gains overall, after `spent` presses that gained `gained`. */
function bestCycle(
  cycles: ThreeCycles,
  labels: Labels,
  cells: readonly number[],
  spent: number,
  gained: number,
): Choice | undefined {
  const { has, needs } = labels;
  let best: Choice | undefined;
  for (const b of cells) {
    if (has[b] === needs[b]) continue;
    for (let a = 0; a < has.length; a++) {
      if (has[a] !== needs[b] || has[a] === needs[a]) continue;
      for (let c = 0; c < has.length; c++) {
        const gain = gained + gainOf(labels, a, b, c);
        const length = gain > 0 ? cycles.estimate(a, b, c) : 0;
        const price = (spent + length) / gain;
        if (length > 0 && (!best || price < best.price)) best = { cycles: [[a, b, c]], price };
      }
    }
  }
  return best;
}
