import { hashCells } from "../model/hash.js";
import type { MoveSet, Word } from "../model/move-set.js";
import { type Cells, countDifferences, permutationOf } from "../model/permutation.js";
import { afterWord, oppositeWord } from "../model/words.js";
import type { Work } from "../model/work.js";

/** The search for them stops soon after this many. */
const ENOUGH: number = 200;

/** A word that moves no more cells than a press does: a press repeated, or presses whose shifts partly cancel. */
export interface NarrowWord {
  readonly word: Word;
  readonly image: Cells;
  /** The image of the word that undoes it, or nearly. */
  readonly opposite: Cells;
  /** The cells that it moves. */
  readonly cells: Uint8Array;
}

/** The shortest narrow words, found breadth first. */
export function* findNarrowWords(moveSet: MoveSet): Work<NarrowWord[]> {
  const { identity } = moveSet;
  const widest = Math.max(...moveSet.presses.map(({ cells }) => cells.length));
  const found: NarrowWord[] = [{ word: [], image: identity, opposite: identity, cells: new Uint8Array() }];
  const image = identity.slice();
  const hashes = new Set([hashCells(identity)]);
  for (const shorter of found) {
    if (found.length >= ENOUGH) break;
    for (const press of moveSet.presses.keys()) {
      afterWord(moveSet, shorter.image, [press], image);
      if (countDifferences(image, identity) > widest || hashes.has(hashCells(image))) continue;
      hashes.add(hashCells(image));
      const word = [...shorter.word, press];
      const opposite = afterWord(moveSet, identity, oppositeWord(moveSet, word));
      found.push({ word, image: image.slice(), opposite, cells: permutationOf(image).cells });
    }
    yield;
  }
  return found.slice(1);
}
