import { facing, type Word } from "../model/mechanism.js";
import { CELLS, type Cells, IDENTITY, permute } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { afterWord, insertWord, joinWords } from "../model/words.js";
import type { Tally, Work } from "../model/work.js";
import { type Cycle, type ThreeCycles, threeCyclesOf } from "./three-cycles.js";

/** How many of a word's last positions each cycle is tried at. */
const POSITIONS: number = 48;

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
 * With three cells wrong, some cycle mends one and breaks none. Two wrong cells take a third that looks like one
 * of them. That leaves a swap of unique pieces and, under a paired rule, pairs that lie the wrong way round. Two
 * cycles in a row mend these, unless an invariant forbids it. So where the rule can cycle any three cells, as
 * each of the twelve can, this fails only on an impossible board.
 */
export function* finishByCycles(task: Task, draft: Word, tally: Tally): Work<Word | undefined> {
  const { mechanism } = task;
  const table = threeCyclesOf(mechanism);
  yield* table.ready();
  for (let word = draft; ; ) {
    const board = afterWord(mechanism, task.start, word);
    const target = task.goal.slice();
    const atEnd = labelsOf(task, board, target);
    if (wrongCells(atEnd).length === 0) return word;
    let best: Choice | undefined;
    let bestPosition = word.length;
    for (let position = word.length; position >= 0 && position > word.length - POSITIONS; position--) {
      const labels = labelsOf(task, board, target);
      const choice = bestCycle(table, labels, wrongCells(labels), 0, 0);
      if (choice && (!best || choice.price < best.price)) [best, bestPosition] = [choice, position];
      tally.generated++;
      yield;
      if (position === 0) break;
      for (const cells of [board, target]) permute(cells, mechanism.presses[word[position - 1]!]!.backward);
    }
    best ??= yield* bestTwoCycles(table, atEnd, mechanism.paired);
    if (!best) return undefined;
    const inner = joinWords(mechanism, ...best.cycles.map((cycle) => table.word(cycle)));
    word = insertWord(mechanism, word, bestPosition, inner);
    tally.expanded++;
  }
}

function* bestTwoCycles(table: ThreeCycles, labels: Labels, paired: boolean): Work<Choice | undefined> {
  let best: Choice | undefined;
  for (const a of wrongCells(labels)) {
    for (let b = 0; b < CELLS; b++) {
      for (let c = 0; c < CELLS; c++) {
        const length = table.length(a, b, c);
        if (length === 0) continue;
        const after = cycled(labels, [a, b, c], paired);
        const second = bestCycle(table, after, [a, b, c], length, gainOf(labels, a, b, c));
        if (second && (!best || second.price < best.price))
          best = { ...second, cycles: [[a, b, c], ...second.cycles] };
      }
      yield;
    }
    if (best) break;
  }
  return best;
}

function labelsOf({ mechanism }: Task, board: Cells, target: Cells): Labels {
  const label = (cells: Cells): number[] =>
    Array.from(cells, (kind, cell) => (mechanism.paired ? kind * CELLS + cells[facing(cell)]! : kind));
  return { has: label(board), needs: label(target) };
}

function wrongCells({ has, needs }: Labels): number[] {
  return [...IDENTITY].filter((cell) => has[cell] !== needs[cell]);
}

function gainOf({ has, needs }: Labels, a: number, b: number, c: number): number {
  const rightAfter = +(has[a] === needs[b]) + +(has[b] === needs[c]) + +(has[c] === needs[a]);
  return rightAfter - +(has[a] === needs[a]) - +(has[b] === needs[b]) - +(has[c] === needs[c]);
}

function cycled({ has, needs }: Labels, [a, b, c]: Cycle, paired: boolean): Labels {
  const after = has.slice();
  [after[b], after[c], after[a]] = [has[a]!, has[b]!, has[c]!];
  if (paired)
    [after[facing(b)], after[facing(c)], after[facing(a)]] = [
      has[facing(a)]!,
      has[facing(b)]!,
      has[facing(c)]!,
    ];
  return { has: after, needs };
}

/** The cheapest cycle that mends one of `cells` and gains overall, after `spent` presses that gained `gained`. */
function bestCycle(
  table: ThreeCycles,
  labels: Labels,
  cells: readonly number[],
  spent: number,
  gained: number,
): Choice | undefined {
  const { has, needs } = labels;
  let best: Choice | undefined;
  for (const b of cells) {
    if (has[b] === needs[b]) continue;
    for (let a = 0; a < CELLS; a++) {
      if (has[a] !== needs[b] || has[a] === needs[a]) continue;
      for (let c = 0; c < CELLS; c++) {
        const gain = gained + gainOf(labels, a, b, c);
        const length = gain > 0 ? table.length(a, b, c) : 0;
        const price = (spent + length) / gain;
        if (length > 0 && (!best || price < best.price)) best = { cycles: [[a, b, c]], price };
      }
    }
  }
  return best;
}
