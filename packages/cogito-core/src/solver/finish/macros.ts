import { FlatLists } from "../model/flat-lists.js";
import { type MoveSet, perMoveSet, type Word } from "../model/move-set.js";
import { type Cells, countDifferences, hashCells, PIECE_HASHES } from "../model/permutation.js";
import type { Work } from "../model/task.js";
import { afterWord, joinWords, oppositeWord } from "../model/words.js";
import { ARC_CELL, ARC_SHIFT } from "./layout.js";
import { indexMacros, type MacroIndex, type Macros } from "./macro-index.js";

/** Work that is put off until its rank comes up. Most never does, so a word is built only then. */
type Deferred = () => void;

/** The presses that one more moved cell is worth, to the finish. */
const CELL_PRICE: number = 0.3;
/** The fewest cells that a commutator moves. */
const FEWEST_MOVED: number = 3;
const DEFERRED_PER_SLICE: number = 20;
/** Longer words are of little use, and this ends the search under a rule that has few macros. */
const LONGEST_WORD: number = 120;
const ENOUGH_NARROW_WORDS: number = 200;

/**
 * Derives a rule's macros from its permutations, best first: by length, plus a price for each cell moved.
 * It starts from commutators of short words, and goes on by conjugating and commuting what it has found.
 * The order never varies, so the first `count` are the same however far the list has grown.
 */
export class MacroList implements Macros {
  readonly words: FlatLists = new FlatLists();
  readonly arcs: FlatLists = new FlatLists();
  private readonly indexes = new Map<number, MacroIndex>();
  /** Hashes of arcs. That of a word which moves nothing is 0. */
  private readonly seen = new Set<number>([0]);
  private readonly waiting: Deferred[][] = [];
  private readonly image: Cells;
  private readonly growth: Work<void> = this.grow();
  private rank = 0;

  constructor(
    private readonly moveSet: MoveSet,
    private readonly cellPrice: number,
  ) {
    this.image = moveSet.identity.slice();
  }

  /** Grows the list to `count` macros, or all that there are. Gives the lesser of the two. */
  *reach(count: number): Work<number> {
    while (this.words.size < count && !this.growth.next().done) yield;
    return Math.min(count, this.words.size);
  }

  /** The best `count` macros by their arcs. */
  *index(count: number): Work<MacroIndex> {
    if (!this.indexes.has(count))
      this.indexes.set(count, yield* indexMacros(this, yield* this.reach(count), this.moveSet.cellCount));
    return this.indexes.get(count)!;
  }

  private *grow(): Work<void> {
    const narrow = yield* findNarrowWords(this.moveSet);
    for (const inner of narrow) {
      const { word, moved } = inner;
      this.queue(word.length, moved, () => this.consider(word));
      for (const length of new Set(narrow.map((other) => other.word.length))) {
        this.queue(2 * (word.length + length), FEWEST_MOVED, () => {
          for (const outer of narrow) if (outer.word.length === length) this.commute(inner, outer);
        });
      }
    }
    for (let done = 1; this.rank < this.waiting.length; done++) {
      const deferred = this.waiting[this.rank]?.pop();
      if (deferred) deferred();
      else this.rank++;
      if (done % DEFERRED_PER_SLICE === 0) yield;
    }
  }

  private rankOf(length: number, moved: number): number {
    return Math.round(2 * (length + this.cellPrice * moved));
  }

  /** The length and the cells moved may be hopeful guesses: a word that proves worse waits again. */
  private queue(length: number, moved: number, deferred: Deferred): void {
    if (length > LONGEST_WORD) return;
    const rank = this.rankOf(length, moved);
    this.waiting[rank] ??= [];
    this.waiting[rank].push(deferred);
    this.rank = Math.min(this.rank, rank);
  }

  private consider(word: Word): void {
    const { moveSet } = this;
    const image = afterWord(moveSet, moveSet.identity, word, this.image);
    const arcs: number[] = [];
    for (let cell = 0; cell < image.length; cell++)
      if (image[cell] !== cell) arcs.push((image[cell]! << ARC_SHIFT) | cell);
    const hash = hashArcs(arcs, moveSet.identity);
    if (this.seen.has(hash)) return;
    if (this.rankOf(word.length, arcs.length) > this.rank)
      this.queue(word.length, arcs.length, () => this.consider(word));
    else this.accept(word, arcs, hash);
  }

  private accept(word: Word, arcs: readonly number[], hash: number): void {
    const macro = this.words.size;
    this.seen.add(hash);
    this.words.add(word);
    this.arcs.add(arcs);
    this.queue(word.length, arcs.length, () => this.turn(macro));
  }

  /** Turning a word round by one press conjugates it for nothing. */
  private turn(macro: number): void {
    const { moveSet } = this;
    const word = this.words.at(macro);
    const { opposite, reversible } = moveSet.presses[word[0]!]!;
    // A conjugate would only lose its two ends again.
    if (opposite !== word.at(-1) || !reversible)
      this.consider(joinWords(moveSet, word.slice(1), word.slice(0, 1)));
    this.queue(word.length + 2, this.arcs.lengthOf(macro), () => this.conjugate(macro));
    this.queue(2 * word.length + 2, FEWEST_MOVED, () => this.queueSmallerCommutators(macro));
  }

  private commute(inner: NarrowWord, outer: NarrowWord): void {
    const [a, b, undoA, undoB] = [inner.image, outer.image, inner.opposite, outer.opposite];
    let moved = 0;
    let hash = 0;
    for (let cell = 0; cell < a.length; cell++) {
      const source = b[a[undoB[undoA[cell]!]!]!]!;
      if (source === cell) continue;
      moved++;
      hash ^= PIECE_HASHES[(source << ARC_SHIFT) | cell]!;
    }
    if (this.seen.has(hash >> 1)) return;
    this.queue(2 * (inner.word.length + outer.word.length), moved, () => {
      if (!this.seen.has(hash >> 1)) this.considerCommutator(inner.word, outer.word);
    });
  }

  /** A commutator moves at most three cells for each that its two words share. */
  private queueSmallerCommutators(macro: number): void {
    const [word, arcs] = [this.words.at(macro), this.arcs.at(macro)];
    for (const [press, { image }] of this.moveSet.presses.entries()) {
      const most = 3 * countShared(arcs, image);
      if (most > 0 && most <= arcs.length)
        this.queue(2 * word.length + 2, most, () => this.considerCommutator(word, [press]));
    }
  }

  private considerCommutator(a: Word, b: Word): void {
    const { moveSet } = this;
    this.consider(joinWords(moveSet, b, a, oppositeWord(moveSet, b), oppositeWord(moveSet, a)));
  }

  /** Most macros are found here, so the arcs are carried over and not worked out from the word. */
  private conjugate(macro: number): void {
    const { moveSet } = this;
    const [word, arcs] = [this.words.at(macro), this.arcs.at(macro)];
    for (let press = 0; press < moveSet.presses.length; press++) {
      const { image, roughUndo, reversible } = moveSet.presses[press]!;
      if (countShared(arcs, image) === 0) continue;
      if (!reversible) {
        const length = word.length + 1 + roughUndo.length;
        this.queue(length, arcs.length, () => this.consider(joinWords(moveSet, [press], word, roughUndo)));
        continue;
      }
      const hash = hashArcs(arcs, image);
      if (this.seen.has(hash)) continue;
      const carried = arcs.map((arc) => carry(arc, image));
      this.accept(joinWords(moveSet, [press], word, roughUndo), carried, hash);
    }
  }
}

/** A word that moves no more cells than a press does: a press repeated, or presses whose shifts partly cancel. */
interface NarrowWord {
  readonly word: Word;
  readonly image: Cells;
  /** The image of the word that undoes it, or nearly. */
  readonly opposite: Cells;
  readonly moved: number;
}

/** The shortest narrow words, found breadth first. */
function* findNarrowWords(moveSet: MoveSet): Work<NarrowWord[]> {
  const { identity } = moveSet;
  const widest = Math.max(...moveSet.presses.map(({ cells }) => cells.length));
  const found: NarrowWord[] = [{ word: [], image: identity, opposite: identity, moved: 0 }];
  const image = identity.slice();
  const hashes = new Set([hashCells(identity)]);
  for (const shorter of found) {
    if (found.length >= ENOUGH_NARROW_WORDS) break;
    for (const press of moveSet.presses.keys()) {
      afterWord(moveSet, shorter.image, [press], image);
      const moved = countDifferences(image, identity);
      if (moved > widest || hashes.has(hashCells(image))) continue;
      hashes.add(hashCells(image));
      const word = [...shorter.word, press];
      const opposite = afterWord(moveSet, identity, oppositeWord(moveSet, word));
      found.push({ word, image: image.slice(), opposite, moved });
    }
    yield;
  }
  return found.slice(1);
}

function carry(arc: number, image: Cells): number {
  return (image[arc >> ARC_SHIFT]! << ARC_SHIFT) | image[arc & ARC_CELL]!;
}

/** The hash of arcs once `image` has carried them. It has 31 bits, which a set holds without boxing. */
function hashArcs(arcs: readonly number[], image: Cells): number {
  let hash = 0;
  for (let i = 0; i < arcs.length; i++) hash ^= PIECE_HASHES[carry(arcs[i]!, image)]!;
  return hash >> 1;
}

/** How many of a macro's cells the permutation moves too. */
function countShared(arcs: readonly number[], image: Cells): number {
  let shared = 0;
  for (let i = 0; i < arcs.length; i++) shared += +(image[arcs[i]! & ARC_CELL] !== (arcs[i]! & ARC_CELL));
  return shared;
}

/** The macros that the finish tries. */
export const macrosOf: (moveSet: MoveSet) => MacroList = perMoveSet((of) => new MacroList(of, CELL_PRICE));
