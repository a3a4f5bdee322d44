// Turning 128 sets on their side gives a row for each member, with a lane (one bit) for each set.
// One vector operation on a row then acts on all 128 sets.
import { State } from "../state";
import { Table, takeTable, Vectors } from "./memory";

export const LANES = 128;

const FIRST_STAGE = takeTable<v128>(LANES);
const SECOND_STAGE = takeTable<v128>(LANES);
const ROW_OFFSETS = takeTable<usize>(LANES);
for (let row = 0; row < LANES; row++) ROW_OFFSETS[row] = 16 * row;

/**
 * Turns `length` vectors of the states' bodies, from `first` on. The table must have room for 128 states: spare
 * lanes repeat the last, so that they never add work.
 */
export function setsToRows(states: Table<State>, count: i32, first: i32, length: i32, rows: Vectors): void {
  states.from(count).fill(states[count - 1], LANES - count);
  for (let at = 0; at < length; at++) {
    transpose(
      changetype<Table<usize>>(states),
      offsetof<State>() + 16 * (first + at),
      rows.from(at * 128),
      1,
    );
  }
}

/** Writes 128 sets, side by side. */
export function rowsToSets(rows: Vectors, length: i32, sets: Vectors): void {
  for (let at = 0; at < length; at++) {
    transpose(ROW_OFFSETS, changetype<usize>(rows.from(at * 128)), sets.from(at), length);
  }
}

/**
 * Transposes the vectors that lie at `offset` from 128 addresses: first the bits within each 8 rows, and then 16 by
 * 16 bytes in two stages.
 */
function transpose(addresses: Table<usize>, offset: usize, to: Vectors, stride: i32): void {
  const first = FIRST_STAGE;
  const second = SECOND_STAGE;
  for (let group = 0; group < 16; group++) {
    const rows = first.from(8 * group);
    for (let row = 0; row < 4; row++) {
      const low = changetype<Vectors>(addresses[8 * group + row] + offset)[0];
      const high = changetype<Vectors>(addresses[8 * group + row + 4] + offset)[0];
      const swap = differences(low, high, 4, 0x0f);
      rows[row] = v128.xor(low, i64x2.shl(swap, 4));
      rows[row + 4] = v128.xor(high, swap);
    }
    inline.always(transposeNibbles(rows));
    inline.always(transposeNibbles(rows.from(4)));
  }
  for (let row = 0; row < 32; row++) {
    inline.always(interleave(first.from(row), second.from((row >> 3) * 32 + (row & 7)), 8));
  }
  for (let row = 0; row < 32; row++) {
    inline.always(interleave(second.from(row), to.from(((row >> 3) * 32 + (row & 7)) * stride), 8 * stride));
  }
}

/** What to flip in order to swap the `mask` of each byte of `high` with the bits `shift` above it in `low`. */
function differences(low: v128, high: v128, shift: i32, mask: i8): v128 {
  return v128.and(v128.xor(i64x2.shr_u(low, shift), high), i8x16.splat(mask));
}

function transposeNibbles(rows: Vectors): void {
  const swapAC = differences(rows[0], rows[2], 2, 0x33);
  const swapBD = differences(rows[1], rows[3], 2, 0x33);
  const a = v128.xor(rows[0], i64x2.shl(swapAC, 2));
  const b = v128.xor(rows[1], i64x2.shl(swapBD, 2));
  const c = v128.xor(rows[2], swapAC);
  const d = v128.xor(rows[3], swapBD);
  const swapAB = differences(a, b, 1, 0x55);
  const swapCD = differences(c, d, 1, 0x55);
  rows[0] = v128.xor(a, i64x2.shl(swapAB, 1));
  rows[1] = v128.xor(b, swapAB);
  rows[2] = v128.xor(c, i64x2.shl(swapCD, 1));
  rows[3] = v128.xor(d, swapCD);
}

/** Deals the bytes of four rows, which lie 32 rows apart, into four new rows. */
function interleave(rows: Vectors, to: Vectors, stride: i32): void {
  const evenLow = zipLow(rows[0], rows[64]);
  const evenHigh = zipHigh(rows[0], rows[64]);
  const oddLow = zipLow(rows[32], rows[96]);
  const oddHigh = zipHigh(rows[32], rows[96]);
  to[0] = zipLow(evenLow, oddLow);
  to[stride] = zipHigh(evenLow, oddLow);
  to[2 * stride] = zipLow(evenHigh, oddHigh);
  to[3 * stride] = zipHigh(evenHigh, oddHigh);
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
