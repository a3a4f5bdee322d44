import { hashCells } from "../model/hash.js";
import type { Word } from "../model/move-set.js";
import type { Cells } from "../model/permutation.js";
import type { Task } from "../model/task.js";
import { afterWord, insertWord } from "../model/words.js";
import type { Work } from "../model/work.js";
import type { Candidate } from "./buckets.js";
import { MisplacedPieces } from "./misplaced-pieces.js";
import { parityFixer } from "./parity.js";

/** What a wrong parity adds to a rating. */
const PARITY_PRESSES: number = 3;
/** What each better word from the same parent adds. Such words are alike, and would soon fill the bucket. */
const SIBLING_PRESSES: number = 0.45;
/** A partial solution rated so much worse than the best is dropped, however much room there is. */
const MOST_BEHIND: number = 6;
const RATINGS_PER_SLICE: number = 8;

interface Rated {
  readonly word: Word;
  readonly parent: Word;
  /** The length, plus a guess at the presses to come. */
  rating: number;
}

const byRating = (a: Rated, b: Rated): number => a.rating - b.rating;

/** Chooses among the candidates of one bucket those that promise the shortest solutions. */
export class CandidateRanker {
  private readonly misplaced: MisplacedPieces;
  private readonly fixParity: (board: Cells) => Word | undefined;
  private readonly end: Cells;

  constructor(private readonly task: Task) {
    this.misplaced = new MisplacedPieces(task);
    this.fixParity = parityFixer(task);
    this.end = task.start.slice();
  }

  /** The words of about `count` candidates that end on different boards, best first. */
  *choose(candidates: readonly Omit<Candidate, "length" | "hash">[], count: number): Work<Word[]> {
    const { misplaced, end } = this;
    const { moveSet, start } = this.task;
    const byBoard = new Map<number, Rated>();
    for (const [index, { word: parent, position, inner }] of candidates.entries()) {
      const word = insertWord(moveSet, parent, position, inner);
      misplaced.follow(word, afterWord(moveSet, start, word, end));
      const rating =
        word.length + misplaced.finishEstimate() + PARITY_PRESSES * (this.fixParity(end)?.length ?? 0);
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
