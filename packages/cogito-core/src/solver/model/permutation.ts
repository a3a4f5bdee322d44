/** The cells of the largest board, so a cell's number fits a byte. A count of cells does not. */
export const MOST_CELLS: number = 256;

/** The kind of piece on each cell, in reading order. */
export type Cells = Uint8Array;

/** A rearrangement, by the cells that it moves: `cells[i]` takes the piece of `sources[i]`. */
export interface Permutation {
  readonly cells: Uint8Array;
  readonly sources: Uint8Array;
}

/** A board on which every piece is named after its cell. */
export function identityOf(cellCount: number): Cells {
  return Uint8Array.from({ length: cellCount }, (_, cell) => cell);
}

const lifted: Uint8Array = new Uint8Array(MOST_CELLS);

/** The permutation that turns the identity into `image`. */
export function permutationOf(image: Cells): Permutation {
  const cells = identityOf(image.length).filter((cell) => image[cell] !== cell);
  return { cells, sources: cells.map((cell) => image[cell]!) };
}

export function invert({ cells, sources }: Permutation): Permutation {
  return { cells: sources, sources: cells };
}

/** Rearranges `board` in place. */
export function permute(board: Cells, { cells, sources }: Permutation): void {
  for (let i = 0; i < cells.length; i++) lifted[i] = board[sources[i]!]!;
  for (let i = 0; i < cells.length; i++) board[cells[i]!] = lifted[i]!;
}

/** A rearranged copy of `board`. */
export function permuted(board: Cells, ...permutations: Permutation[]): Cells {
  const copy = board.slice();
  for (const permutation of permutations) permute(copy, permutation);
  return copy;
}

export function countDifferences(a: Cells, b: Cells): number {
  let count = 0;
  for (let cell = 0; cell < a.length; cell++) if (a[cell] !== b[cell]) count++;
  return count;
}

/** The cycles of the map `i → image[i]`. */
function cyclesOf(image: ArrayLike<number>): number[][] {
  const seen = new Uint8Array(image.length);
  const cycles: number[][] = [];
  for (let first = 0; first < image.length; first++) {
    if (seen[first]) continue;
    const cycle: number[] = [];
    for (let i = first; !seen[i]; i = image[i]!) {
      seen[i] = 1;
      cycle.push(i);
    }
    cycles.push(cycle);
  }
  return cycles;
}

/** The fewest repeats of a permutation that leave `board` as it was. Where all its pieces differ, that is the order. */
export function periodOf(image: Cells, board: Cells): number {
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  return cyclesOf(image).reduce((period, cycle) => {
    let own = 1;
    while (cycle.some((cell, i) => board[cell] !== board[cycle[(i + own) % cycle.length]!])) own++;
    return (period / gcd(period, own)) * own;
  }, 1);
}

export function isEven(image: ArrayLike<number>): boolean {
  return (image.length - cyclesOf(image).length) % 2 === 0;
}

/** Spreads the bits of a 32-bit integer. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** A fixed random number for each `kind * MOST_CELLS + cell`. */
export const PIECE_HASHES: Int32Array = new Int32Array(MOST_CELLS ** 2).map((_, i) => scramble(i + 1));

/** Tells boards apart well enough for a heuristic search. No proof rests on it. */
export function hashCells(board: Cells): number {
  let hash = 0;
  for (let cell = 0; cell < board.length; cell++) hash ^= PIECE_HASHES[board[cell]! * MOST_CELLS + cell]!;
  return hash;
}
