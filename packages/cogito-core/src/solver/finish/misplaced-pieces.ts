import { type MoveSet, perMoveSet, type Word } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { MAX_POSITIONS } from "./layout.js";

/** The positions that an estimate looks at. */
const SAMPLES: number = 10;
/** What is left of two misplaced pieces' chance to be fixed together, for each further press that lies between them. */
const FADE: number = 0.5;
/** The chance of a misplaced piece that never comes near a partner. */
const LEAST_CHANCE: number = 0.03;
/** The presses that an estimate adds when a misplaced piece's chance to give or to take falls by a factor of e. */
const PRESSES_PER_LOG: number = 0.58;

const nearnessOf: (moveSet: MoveSet) => Float32Array = perMoveSet(({ distances }) => {
  // Products are the same on every machine, which powers need not be.
  const byPresses = [1, 1];
  while (byPresses.length < 256) byPresses.push(byPresses.at(-1)! * FADE);
  return new Float32Array(distances).map((presses) => byPresses[presses]!);
});

/** The pieces that a word leaves on wrong cells, each followed back through the positions between its presses. */
export class MisplacedPieces {
  count = 0;
  /** Each misplaced piece's kind, and the kind that is needed where it ends. */
  readonly has: Cells;
  readonly needs: Cells;
  /** At `misplaced piece * MAX_POSITIONS + back`, its cell that many presses before the end. */
  readonly paths: Cells;
  private positions = 0;
  private readonly takes: Float64Array;

  constructor(private readonly task: Task) {
    const { cellCount } = task.moveSet;
    this.has = new Uint8Array(cellCount);
    this.needs = new Uint8Array(cellCount);
    this.paths = new Uint8Array(cellCount * MAX_POSITIONS);
    this.takes = new Float64Array(cellCount);
  }

  /** `end` is the board after the whole word. */
  follow(word: Word, end: Cells): void {
    const { has, needs, paths } = this;
    const { moveSet, goal } = this.task;
    let count = 0;
    for (let cell = 0; cell < end.length; cell++) {
      if (end[cell] === goal[cell]) continue;
      has[count] = end[cell]!;
      needs[count] = goal[cell]!;
      paths[count++ * MAX_POSITIONS] = cell;
    }
    this.count = count;
    this.positions = Math.min(word.length + 1, MAX_POSITIONS);
    const stop = count * MAX_POSITIONS;
    for (let back = 1; back < this.positions; back++) {
      const { image } = moveSet.presses[word[word.length - back]!]!;
      for (let at = back; at < stop; at += MAX_POSITIONS) paths[at] = image[paths[at - 1]!]!;
    }
  }

  /**
   * A guess at the presses that the finish will need, to compare words with as many misplaced pieces. Short macros
   * trade pieces that lie near each other. So a piece is cheap to fix if it often passes one whose cell needs its
   * kind, and one that has the kind that its own cell needs.
   */
  finishEstimate(): number {
    const { count, has, needs, paths, positions, takes } = this;
    const { moveSet } = this.task;
    const { cellCount } = moveSet;
    const nearness = nearnessOf(moveSet);
    const stride = Math.ceil(positions / SAMPLES);
    const samples = Math.ceil(positions / stride);
    let total = 0;
    takes.fill(LEAST_CHANCE, 0, count);
    for (let giver = 0; giver < count; giver++) {
      let gives = LEAST_CHANCE;
      for (let taker = 0; taker < count; taker++) {
        if (has[giver] !== needs[taker]) continue;
        const from = giver * MAX_POSITIONS;
        const to = taker * MAX_POSITIONS;
        let sum = 0;
        for (let back = 0; back < positions; back += stride)
          sum += nearness[paths[from + back]! * cellCount + paths[to + back]!]!;
        gives += sum / samples;
        takes[taker]! += sum / samples;
      }
      total -= roughLog(gives);
    }
    for (let taker = 0; taker < count; taker++) total -= roughLog(takes[taker]!);
    return PRESSES_PER_LOG * total;
  }
}

/** Near `Math.log`, but from square roots, which every machine rounds alike. */
function roughLog(value: number): number {
  return 16 * (Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(value)))) - 1);
}
