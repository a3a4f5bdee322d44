import { facing, type Word } from "../model/move-set.js";
import { parityFixer } from "../model/parity.js";
import { type Cells, MOST_CELLS, permute, scramble } from "../model/permutation.js";
import type { Counters, Incumbent, Task, Work } from "../model/task.js";
import { afterWord, insertWord, joinWords } from "../model/words.js";
import { setUpSearchOf } from "./set-ups.js";
import { type Cycle, threeCyclesOf } from "./three-cycles.js";

/** How many of a word's last positions each cycle is tried at. Earlier ones are tried until one fits. */
const POSITIONS: number = 64;
/** With many cells wrong a cheap cycle is soon found, so this many cells to fix are choice enough. */
const CELLS_TRIED: number = 4;
/** With only one position to choose from, more cells are tried. */
const CELLS_TRIED_AT_END: number = 32;
/** The shortest cycles often do, so the table is built further only while they do not. */
const FIRST_CYCLES: number = 3000;
const GROWTH: number = 3;
/** The random presses that are tried, times the cells, since each try takes longer on a larger board. */
const RANDOM_PRESS_CELLS: number = 2048;

export interface CyclingSettings {
  /** Only solutions shorter than this are of interest. */
  readonly limit: number;
  /** Give up sooner than build more of the table than this. */
  readonly mostCycles: number;
}

/** The length of a cycle's word, or 0 if there is none. */
type LengthOf = (a: number, b: number, c: number) => number;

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
 * Turns any word into a solution by putting in cycles of three, each where it is cheapest.
 *
 * First the parity is made even. With three cells wrong, some cycle fixes one and breaks none. Two wrong cells take
 * a third that looks like one of them. That leaves a swap of unique pieces and, under a paired rule, pairs that lie
 * the wrong way round. Two cycles in a row fix these, unless an invariant forbids it. So where the rule can cycle
 * any three cells that trade pieces, this fails, short of its limits, only on an impossible board.
 */
export function* finishByCycles(
  task: Task,
  partial: Word,
  { limit, mostCycles }: CyclingSettings,
  counters: Counters,
): Work<Word | undefined> {
  const { moveSet } = task;
  const fix = parityFixer(task)(afterWord(moveSet, task.start, partial));
  if (!fix) return undefined;
  const table = threeCyclesOf(moveSet);
  let cycles = FIRST_CYCLES;
  let horizon = yield* table.horizon(cycles);
  const lengthOf: LengthOf = (a, b, c) => {
    const length = table.length(a, b, c);
    return length <= horizon ? length : 0;
  };
  for (let word: Word = [...partial, ...fix]; word.length < limit; ) {
    const board = afterWord(moveSet, task.start, word);
    const target = task.goal.slice();
    const atEnd = labelsOf(task, board, target);
    if (wrongCells(atEnd).length === 0) return word;
    let best: Choice | undefined;
    let bestPosition = word.length;
    for (let position = word.length; !best || position > word.length - POSITIONS; position--) {
      const labels = labelsOf(task, board, target);
      const wrong = wrongCells(labels);
      let choice = bestCycle(lengthOf, labels, wrong.slice(0, CELLS_TRIED), 0, 0);
      for (let next = CELLS_TRIED; !choice && position === word.length && next < wrong.length; next++) {
        choice = bestCycle(lengthOf, labels, [wrong[next]!], 0, 0);
        yield;
      }
      if (choice && (!best || choice.price < best.price)) [best, bestPosition] = [choice, position];
      counters.generated++;
      yield;
      if (position === 0) break;
      for (const cells of [board, target]) permute(cells, moveSet.presses[word[position - 1]!]!.backward);
    }
    if (!best && horizon < Infinity) {
      cycles *= GROWTH;
      if (cycles > mostCycles || word.length + horizon >= limit) return undefined;
      horizon = yield* table.horizon(cycles);
      continue;
    }
    best ??= yield* bestTwoCycles(lengthOf, atEnd, moveSet.paired);
    if (!best) return undefined;
    const inner = joinWords(moveSet, ...best.cycles.map((cycle) => table.word(cycle)));
    word = insertWord(moveSet, word, bestPosition, inner);
    counters.expanded++;
  }
  return undefined;
}

/**
 * As {@link finishByCycles}, but with every cycle at the end of the word, and with no table of them all. On a large
 * board that takes a tenth of a second in place of several, for a few more presses.
 */
export function* finishByCyclesAtEnd(task: Task, partial: Word, counters: Counters): Work<Word | undefined> {
  const { moveSet } = task;
  const board = afterWord(moveSet, task.start, partial);
  const fix = parityFixer(task)(board);
  if (!fix) return undefined;
  const search = setUpSearchOf(moveSet);
  yield* search.prepare();
  const lengthOf: LengthOf = (a, b, c) => search.estimate(a, b, c);
  const words = [partial, fix];
  let labels = labelsOf(task, afterWord(moveSet, board, fix), task.goal);
  for (let wrong = wrongCells(labels); wrong.length > 0; wrong = wrongCells(labels)) {
    const choice =
      bestCycle(lengthOf, labels, wrong.slice(0, CELLS_TRIED_AT_END), 0, 0) ??
      (yield* bestTwoCycles(lengthOf, labels, moveSet.paired, true));
    if (!choice) return undefined;
    for (const cycle of choice.cycles) {
      const word = yield* search.word(cycle);
      if (!word) return undefined;
      words.push(word);
      labels = cycled(labels, cycle, moveSet.paired);
    }
    counters.expanded++;
    yield;
  }
  return joinWords(moveSet, ...words);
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
    incumbent.offerSolution(
      yield* finishByCycles(task, word, { limit: Infinity, mostCycles: Infinity }, incumbent),
    );
  }
}

function* bestTwoCycles(
  lengthOf: LengthOf,
  labels: Labels,
  paired: boolean,
  isAnyEnough: boolean = false,
): Work<Choice | undefined> {
  let best: Choice | undefined;
  for (const a of wrongCells(labels)) {
    for (let b = 0; b < labels.has.length; b++) {
      for (let c = 0; c < labels.has.length; c++) {
        const length = lengthOf(a, b, c);
        if (length === 0) continue;
        const after = cycled(labels, [a, b, c], paired);
        const second = bestCycle(lengthOf, after, [a, b, c], length, gainOf(labels, a, b, c));
        if (second && (!best || second.price < best.price))
          best = { ...second, cycles: [[a, b, c], ...second.cycles] };
      }
      if (best && isAnyEnough) break;
      yield;
    }
    if (best) break;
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
  lengthOf: LengthOf,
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
        const length = gain > 0 ? lengthOf(a, b, c) : 0;
        const price = (spent + length) / gain;
        if (length > 0 && (!best || price < best.price)) best = { cycles: [[a, b, c]], price };
      }
    }
  }
  return best;
}
