import type { Move } from "../../move.js";
import type { MoveSet, Word } from "./move-set.js";
import { type Cells, permute } from "./permutation.js";

/** The presses that some arrows make. */
export function wordOf({ pressOf }: MoveSet, arrows: readonly Move[]): Word {
  return arrows.flatMap((arrow) => pressOf.get(arrow) ?? []);
}

export function arrowsOf({ presses }: MoveSet, word: Word): Move[] {
  return word.map((press) => presses[press]!.arrow);
}

/** The board after the presses of `word`. A new board costs more than many presses, so a hot loop lends one. */
export function afterWord(
  { presses }: MoveSet,
  board: Cells,
  word: Word,
  after: Cells = new Uint8Array(board.length),
): Cells {
  after.set(board);
  for (let i = 0; i < word.length; i++) permute(after, presses[word[i]!]!);
  return after;
}

/** The word that undoes `word`, or nearly. */
export function oppositeWord({ presses }: MoveSet, word: Word): Word {
  const opposite: number[] = [];
  for (let i = word.length - 1; i >= 0; i--)
    for (const press of presses[word[i]!]!.roughUndo) opposite.push(press);
  return opposite;
}

/** Where `press` would cancel a letter of `word`, looking back past the letters that commute with it; or -1. */
function findCancelled({ presses, commutes }: MoveSet, word: Word, press: number): number {
  const { opposite, reversible } = presses[press]!;
  for (let i = word.length - 1; reversible && i >= 0; i--) {
    if (word[i] === opposite) return i;
    if (!commutes[press]![word[i]!]) break;
  }
  return -1;
}

/** Joins words, and drops the presses that cancel. */
export function joinWords(moveSet: MoveSet, ...words: Word[]): Word {
  const joined: number[] = [];
  for (const word of words) {
    for (const press of word) {
      const cancelled = findCancelled(moveSet, joined, press);
      if (cancelled >= 0) joined.splice(cancelled, 1);
      else if (!dropFullTurn(moveSet, joined, press)) joined.push(press);
    }
  }
  return joined;
}

/** Takes off the end of `word` the repeats of a one-way press that one more would bring round, if it has them. */
function dropFullTurn({ presses }: MoveSet, word: number[], press: number): boolean {
  const { reversible, undo } = presses[press]!;
  if (reversible || !undo || word.length < undo.length) return false;
  if (word.slice(-undo.length).some((other) => other !== press)) return false;
  word.length -= undo.length;
  return true;
}

/** `word` with `inner` put in before index `position`. */
export function insertWord(moveSet: MoveSet, word: Word, position: number, inner: Word): Word {
  return joinWords(moveSet, word.slice(0, position), inner, word.slice(position));
}
