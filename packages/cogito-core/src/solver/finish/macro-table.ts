import type { Word } from "../model/move-set.js";

/** A short word that moves few cells. */
export interface Macro {
  readonly word: Word;
  /** An arc is one piece's journey: the cell that it leaves `<< ARC_SHIFT`, plus the cell where it arrives. */
  readonly arcs: readonly number[];
}

export const ARC_SHIFT: number = 8;
export const ARC_CELL: number = (1 << ARC_SHIFT) - 1;

/** Macros by number, in flat arrays, since there are tens of thousands. */
export class MacroTable {
  size = 0;
  /** The arcs of macro `m` run from `arcStarts[m]` up to the next, and so do its presses. */
  arcStarts: Int32Array = new Int32Array(1);
  arcs: Uint16Array = new Uint16Array(0);
  wordStarts: Int32Array = new Int32Array(1);
  presses: Uint8Array = new Uint8Array(0);

  add({ word, arcs }: Macro): void {
    const firstArc = this.arcStarts[this.size]!;
    const firstPress = this.wordStarts[this.size]!;
    this.size++;
    this.arcStarts = withRoom(this.arcStarts, this.size + 1, Int32Array);
    this.wordStarts = withRoom(this.wordStarts, this.size + 1, Int32Array);
    this.arcs = withRoom(this.arcs, firstArc + arcs.length, Uint16Array);
    this.presses = withRoom(this.presses, firstPress + word.length, Uint8Array);
    this.arcStarts[this.size] = firstArc + arcs.length;
    this.wordStarts[this.size] = firstPress + word.length;
    for (let i = 0; i < arcs.length; i++) this.arcs[firstArc + i] = arcs[i]!;
    for (let i = 0; i < word.length; i++) this.presses[firstPress + i] = word[i]!;
  }

  at(macro: number): Macro {
    return { word: this.wordOf(macro), arcs: this.arcsOf(macro) };
  }

  wordOf(macro: number): Word {
    return listOf(this.presses, this.wordStarts[macro]!, this.wordStarts[macro + 1]!);
  }

  arcsOf(macro: number): number[] {
    return listOf(this.arcs, this.arcStarts[macro]!, this.arcStarts[macro + 1]!);
  }
}

function withRoom<T extends Uint8Array | Uint16Array | Int32Array>(
  array: T,
  length: number,
  type: new (length: number) => T,
): T {
  if (length <= array.length) return array;
  const longer = new type(Math.ceil(1.5 * length));
  longer.set(array);
  return longer;
}

function listOf(numbers: Uint8Array | Uint16Array, first: number, end: number): number[] {
  const list: number[] = [];
  for (let i = first; i < end; i++) list.push(numbers[i]!);
  return list;
}
