import { hashCells } from "../model/hash.js";
import { type Mechanism, perMechanism, type Word } from "../model/mechanism.js";
import { CELLS, type Cells, countDifferences, IDENTITY, permute } from "../model/permutation.js";
import { afterWord, findCancelled, joinWords, oppositeWord } from "../model/words.js";
import type { Work } from "../model/work.js";

/** A short word that moves few cells. */
export interface Macro {
  readonly word: Word;
  /** Each piece's journey, as `arcOf(source, cell)`. */
  readonly arcs: readonly number[];
}

export const ARC_SHIFT: number = 7;
export const ARC_CELL: number = (1 << ARC_SHIFT) - 1;

/** A word that waits its turn, spelt out only then: `inner` alone, or set up or commuted by `outer`. */
interface Recipe {
  readonly form: "plain" | "conjugate" | "commutator";
  readonly inner: Word;
  readonly outer: Word;
}

/** The presses that one more moved cell is worth, to the finish. */
const CELL_PRICE: number = 0.7;
const RECIPES_PER_SLICE: number = 100;
const NARROW_WORDS: number = 200;
/** Ranks past this are of no use, which also ends the search under a rule with no small macros. */
const LAST_RANK: number = 2000;

/**
 * Derives a rule's macros from its permutations, best first: by length, plus a price for each cell moved.
 * It starts from commutators of short words, and goes on by conjugating and commuting what it has found.
 * The order never varies, so the first `count` are the same however far the list has grown.
 */
export class MacroList {
  private readonly macros: Macro[] = [];
  private readonly seen = new Set<number>([hashCells(IDENTITY)]);
  private readonly waiting: Recipe[][] = [];
  private readonly image: Cells = new Uint8Array(CELLS);
  private readonly letters: readonly Word[];
  private readonly growth: Work<void>;
  private rank = 0;

  constructor(
    private readonly mechanism: Mechanism,
    private readonly cellPrice: number,
  ) {
    this.letters = mechanism.presses.map((_, press) => [press]);
    this.growth = this.grow();
  }

  /** The best `count` macros, or all that there are. */
  *best(count: number): Work<readonly Macro[]> {
    while (this.macros.length < count && !this.growth.next().done) yield;
    return this.macros.slice(0, count);
  }

  private *grow(): Work<void> {
    yield* this.seed();
    for (let tried = 1; this.rank < this.waiting.length; tried++) {
      const recipe = this.waiting[this.rank]?.pop();
      if (recipe) this.consider(this.spell(recipe));
      else this.rank++;
      if (tried % RECIPES_PER_SLICE === 0) yield;
    }
  }

  private *seed(): Work<void> {
    const { mechanism, letters } = this;
    const widest = Math.max(...mechanism.presses.map(({ cells }) => cells.length));
    // Words that move no more cells than a press does, such as two presses whose shifts partly cancel.
    const narrow = [{ word: [] as Word, image: IDENTITY }];
    const hashes = new Set([hashCells(IDENTITY)]);
    for (let i = 0; i < narrow.length && narrow.length < NARROW_WORDS; i++) {
      for (const letter of letters) {
        const image = afterWord(mechanism, narrow[i]!.image, letter);
        const moved = countDifferences(image, IDENTITY);
        if (moved > widest || hashes.has(hashCells(image))) continue;
        hashes.add(hashCells(image));
        narrow.push({ word: [...narrow[i]!.word, ...letter], image });
        this.queue(
          { form: "plain", inner: narrow.at(-1)!.word, outer: [] },
          narrow.at(-1)!.word.length,
          moved,
        );
      }
      yield;
    }
    for (const a of narrow.slice(1)) {
      const cells = IDENTITY.filter((cell) => a.image[cell] !== cell);
      for (const b of narrow.slice(1)) {
        let shared = 0;
        for (let i = 0; i < cells.length; i++) shared += +(b.image[cells[i]!] !== cells[i]);
        if (shared === 0) continue;
        // The true count is known once the word is spelt out, and a hopeful guess only tries it early.
        const length = 2 * (a.word.length + b.word.length);
        this.queue({ form: "commutator", inner: a.word, outer: b.word }, length, Math.min(shared + 2, 6));
      }
      yield;
    }
  }

  private rankOf(length: number, moved: number): number {
    return Math.round(2 * (length + this.cellPrice * moved));
  }

  private queue(recipe: Recipe, length: number, moved: number): void {
    const rank = this.rankOf(length, moved);
    if (rank > LAST_RANK) return;
    this.waiting[rank] ??= [];
    this.waiting[rank].push(recipe);
    this.rank = Math.min(this.rank, rank);
  }

  private spell({ form, inner, outer }: Recipe): Word {
    const { mechanism } = this;
    if (form === "plain") return inner;
    const undoInner = form === "commutator" ? oppositeWord(mechanism, inner) : [];
    return joinWords(mechanism, outer, inner, oppositeWord(mechanism, outer), undoInner);
  }

  private consider(word: Word): void {
    const { image } = this;
    image.set(IDENTITY);
    for (const press of word) permute(image, this.mechanism.presses[press]!);
    const hash = hashCells(image);
    if (this.seen.has(hash)) return;
    const moved = countDifferences(image, IDENTITY);
    if (this.rankOf(word.length, moved) > this.rank) {
      this.queue({ form: "plain", inner: word, outer: [] }, word.length, moved);
      return;
    }
    this.seen.add(hash);
    const arcs: number[] = [];
    for (let cell = 0; cell < CELLS; cell++)
      if (image[cell] !== cell) arcs.push((image[cell]! << ARC_SHIFT) | cell);
    this.macros.push({ word, arcs });
    this.queueRelatives(word, arcs);
  }

  private queueRelatives(inner: Word, arcs: readonly number[]): void {
    const { mechanism } = this;
    for (const [press, { image, opposite }] of mechanism.presses.entries()) {
      let shared = 0;
      for (const arc of arcs) shared += +(image[arc & ARC_CELL] !== (arc & ARC_CELL));
      if (shared === 0) continue;
      const outer = this.letters[press]!;
      const cancelled =
        +(findCancelled(mechanism, inner, press, 0, 1) >= 0) +
        +(findCancelled(mechanism, inner, opposite, inner.length - 1, -1) >= 0);
      const length = inner.length + 2 - 2 * cancelled;
      this.queue({ form: "conjugate", inner, outer }, length, arcs.length);
      // A commutator moves at most three cells for each that its two words share.
      if (3 * shared <= arcs.length) {
        this.queue({ form: "commutator", inner, outer }, length + inner.length, 3 * shared);
      }
    }
  }
}

/** The macros that the finish tries. */
export const macrosOf: (mechanism: Mechanism) => MacroList = perMechanism(
  (of) => new MacroList(of, CELL_PRICE),
);
