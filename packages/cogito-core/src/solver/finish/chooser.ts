import { hashCells } from "../model/hash.js";
import type { Word } from "../model/mechanism.js";
import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import type { Work } from "../model/work.js";
import type { Candidate } from "./ladder.js";
import { parityMender } from "./parity.js";
import { Strays } from "./strays.js";

/** What a wrong parity adds to a rating. */
const PARITY_PRESSES: number = 3;
/** What each better draft from the same parent adds. Such drafts share their luck, and would soon fill the rung. */
const SIBLING_PRESSES: number = 0.45;
/** A draft rated so much worse than the best is dropped, however much room there is. */
const MOST_BEHIND: number = 6;
const RATINGS_PER_SLICE: number = 8;

interface Rated {
  readonly word: Word;
  readonly parent: Word;
  /** The length, plus a guess at the presses to come. */
  rating: number;
}

const byRating = (a: Rated, b: Rated): number => a.rating - b.rating;

/** Chooses among the candidates of one rung those that promise the shortest solutions. */
export class Chooser {
  private readonly strays: Strays;
  private readonly mendParity: (board: Cells) => Word | undefined;
  private readonly end: Cells;

  constructor(private readonly task: Task) {
    this.strays = new Strays(task);
    this.mendParity = parityMender(task);
    this.end = task.start.slice();
  }

  /** The words of about `count` candidates that end on different boards, best first. */
  *choose(candidates: readonly Omit<Candidate, "length" | "hash">[], count: number): Work<Word[]> {
    const { strays, end } = this;
    const { mechanism, start } = this.task;
    const byBoard = new Map<number, Rated>();
    for (const [index, { word: parent, position, inner }] of candidates.entries()) {
      const word = insertWord(mechanism, parent, position, inner);
      strays.follow(word, afterWord(mechanism, start, word, end));
      const rating = word.length + strays.handicap() + PARITY_PRESSES * (this.mendParity(end)?.length ?? 0);
      const hash = hashCells(end);
      if (rating < (byBoard.get(hash)?.rating ?? Infinity)) byBoard.set(hash, { word, parent, rating });
      if (index % RATINGS_PER_SLICE === 0) yield;
    }
    const ranked = [...byBoard.values()].sort(byRating);
    const children = new Map<Word, number>();
    for (const rated of ranked) {
      const better = children.get(rated.parent) ?? 0;
      children.set(rated.parent, better + 1);
      rated.rating += SIBLING_PRESSES * better;
    }
    return ranked
      .sort(byRating)
      .filter(({ rating }, rank) => rank < count && rating <= ranked[0]!.rating + MOST_BEHIND)
      .map(({ word }) => word);
  }
}
