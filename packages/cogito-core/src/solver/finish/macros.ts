import { hashCells } from "../model/hash.js";
import { type Mechanism, perMechanism, type Word } from "../model/mechanism.js";
import { type Cells, countDifferences, permute } from "../model/permutation.js";
import { joinWords, oppositeWord } from "../model/words.js";
import type { Work } from "../model/work.js";
import { findNarrowWords, type NarrowWord } from "./narrow-words.js";

/** A short word that moves few cells. */
export interface Macro {
  readonly word: Word;
  /** Each piece's journey, as `arcOf(source, cell)`. */
  readonly arcs: readonly number[];
}

export const ARC_SHIFT: number = 8;
export const ARC_CELL: number = (1 << ARC_SHIFT) - 1;

/** Work that waits for its rank's turn. Most never gets it, so a word is spelt out only then. */
type Chore = () => void;

/** The presses that one more moved cell is worth, to the finish. */
const CELL_PRICE: number = 0.4;
/** Shifts are even permutations, so none of their words moves just two cells. */
const FEWEST_MOVED: number = 3;
const CHORES_PER_SLICE: number = 50;
/** Longer words are of little use, and this ends the search under a rule that has few macros. */
const LONGEST_WORD: number = 120;

/**
 * Derives a rule's macros from its permutations, best first: by length, plus a price for each cell moved.
 * It starts from commutators of short words, and goes on by conjugating and commuting what it has found.
 * The order never varies, so the first `count` are the same however far the list has grown.
 */
export class MacroList {
  private readonly macros: Macro[] = [];
  private readonly seen = new Set<number>();
  private readonly waiting: Chore[][] = [];
  private readonly image: Cells;
  private readonly growth: Work<void>;
  private rank = 0;

  constructor(
    private readonly mechanism: Mechanism,
    private readonly cellPrice: number,
  ) {
    this.seen.add(hashCells(mechanism.identity));
    this.image = mechanism.identity.slice();
    this.growth = this.grow();
  }

  /** The best `count` macros, or all that there are. */
  *best(count: number): Work<readonly Macro[]> {
    while (this.macros.length < count && !this.growth.next().done) yield;
    return this.macros.slice(0, count);
  }

  private *grow(): Work<void> {
    const narrow = yield* findNarrowWords(this.mechanism);
    for (const inner of narrow) {
      const { word, cells } = inner;
      this.queue(word.length, cells.length, () => this.consider(word));
      this.queue(2 * word.length + 2, FEWEST_MOVED, () => this.queueCommutators(inner, narrow));
    }
    for (let done = 1; this.rank < this.waiting.length; done++) {
      const chore = this.waiting[this.rank]?.pop();
      if (chore) chore();
      else this.rank++;
      if (done % CHORES_PER_SLICE === 0) yield;
    }
  }

  private rankOf(length: number, moved: number): number {
    return Math.round(2 * (length + this.cellPrice * moved));
  }

  /** The length and the cells moved may be hopeful guesses: a word that proves worse waits again. */
  private queue(length: number, moved: number, chore: Chore): void {
    if (length > LONGEST_WORD) return;
    const rank = this.rankOf(length, moved);
    this.waiting[rank] ??= [];
    this.waiting[rank].push(chore);
    this.rank = Math.min(this.rank, rank);
  }

  private consider(word: Word): void {
    const { image, mechanism } = this;
    image.set(mechanism.identity);
    for (const press of word) permute(image, mechanism.presses[press]!);
    const hash = hashCells(image);
    if (this.seen.has(hash)) return;
    const moved = countDifferences(image, mechanism.identity);
    if (this.rankOf(word.length, moved) > this.rank) {
      this.queue(word.length, moved, () => this.consider(word));
      return;
    }
    this.seen.add(hash);
    const arcs: number[] = [];
    for (let cell = 0; cell < image.length; cell++)
      if (image[cell] !== cell) arcs.push((image[cell]! << ARC_SHIFT) | cell);
    this.macros.push({ word, arcs });
    // Turning a word round by one press conjugates it for nothing.
    this.queue(word.length, moved, () =>
      this.consider(joinWords(mechanism, word.slice(1), word.slice(0, 1))),
    );
    this.queue(word.length + 2, moved, () => this.queueConjugates(word, arcs));
    this.queue(2 * word.length + 2, FEWEST_MOVED, () => this.queueSmallerCommutators(word, arcs));
  }

  private queueCommutators({ word, cells }: NarrowWord, others: readonly NarrowWord[]): void {
    for (const other of others) {
      let shared = 0;
      for (let i = 0; i < cells.length; i++) shared += +(other.image[cells[i]!] !== cells[i]);
      if (shared > 0) this.queueCommutator(word, other.word, Math.min(shared + 2, 2 * FEWEST_MOVED));
    }
  }

  /** A commutator moves at most three cells for each that its two words share. */
  private queueSmallerCommutators(word: Word, arcs: readonly number[]): void {
    for (const [press, { image }] of this.mechanism.presses.entries()) {
      const most = 3 * countShared(arcs, image);
      if (most > 0 && most <= arcs.length) this.queueCommutator(word, [press], most);
    }
  }

  private queueCommutator(a: Word, b: Word, moved: number): void {
    const { mechanism } = this;
    const spell = (): Word =>
      joinWords(mechanism, b, a, oppositeWord(mechanism, b), oppositeWord(mechanism, a));
    this.queue(2 * (a.length + b.length), moved, () => this.consider(spell()));
  }

  private queueConjugates(word: Word, arcs: readonly number[]): void {
    const { mechanism } = this;
    for (const [press, { image, roughUndo }] of mechanism.presses.entries()) {
      if (countShared(arcs, image) === 0) continue;
      const length = word.length + 1 + roughUndo.length;
      this.queue(length, arcs.length, () => this.consider(joinWords(mechanism, [press], word, roughUndo)));
    }
  }
}

/** How many of a macro's cells the permutation moves too. */
function countShared(arcs: readonly number[], image: Cells): number {
  let shared = 0;
  for (const arc of arcs) shared += +(image[arc & ARC_CELL] !== (arc & ARC_CELL));
  return shared;
}

/** The macros that the finish tries. */
export const macrosOf: (mechanism: Mechanism) => MacroList = perMechanism(
  (of) => new MacroList(of, CELL_PRICE),
);
