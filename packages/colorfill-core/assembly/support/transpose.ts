// Turning 128 sets on their side gives a row for each member, with a lane (one bit) for each set.
// One vector operation on a row then acts on all 128 sets.

export const LANES: u32 = 128;

const FIRST_STAGE: usize = memory.data(2048, 16);
const SECOND_STAGE: usize = memory.data(2048, 16);
const ROW_OFFSETS: usize = memory.data(512, 16);
for (let row: u32 = 0; row < LANES; row++) store<u32>(ROW_OFFSETS + 4 * row, 16 * row);

/** `table` holds 128 addresses, and each has a set at `offset` from it. */
export function setsToRows(table: usize, offset: usize, bytes: usize, rows: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) transpose(table, offset + at, rows + at * 128, 16);
}

/** Writes 128 sets, `stride` bytes apart. */
export function rowsToSets(rows: usize, bytes: usize, sets: usize, stride: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) transpose(ROW_OFFSETS, rows + at * 128, sets + at, stride);
}

/** Lists `count` evenly spaced addresses. Spare lanes repeat the last, so they never add work. */
export function fillTable(table: usize, first: usize, stride: usize, count: u32): void {
  for (let lane: u32 = 0; lane < count; lane++) store<u32>(table + 4 * lane, first + lane * stride);
  padTable(table, count);
}

export function padTable(table: usize, count: u32): void {
  assert(count >= 1 && count <= LANES);
  const last = load<u32>(table + 4 * count - 4);
  for (let lane = count; lane < LANES; lane++) store<u32>(table + 4 * lane, last);
}

/** Transposes 128 by 128 bits: first the bits within each 8 rows, and then 16 by 16 bytes in two stages. */
function transpose(table: usize, offset: usize, to: usize, stride: usize): void {
  for (let group: usize = 0; group < 16; group++) {
    transposeBits(table + group * 32, offset, FIRST_STAGE + group * 16);
  }
  for (let bit: usize = 0; bit < 8; bit++) {
    for (let quarter: usize = 0; quarter < 4; quarter++) {
      const from = FIRST_STAGE + bit * 256 + quarter * 16;
      inline.always(interleave(from, SECOND_STAGE + bit * 256 + quarter * 64, 16));
    }
  }
  for (let bit: usize = 0; bit < 8; bit++) {
    for (let quarter: usize = 0; quarter < 4; quarter++) {
      const from = SECOND_STAGE + bit * 256 + quarter * 16;
      inline.always(interleave(from, to + (quarter * 32 + bit) * stride, stride * 8));
    }
  }
}

function transposeBits(table: usize, offset: usize, to: usize): void {
  const nibbles = i8x16.splat(0x0f);
  for (let row: usize = 0; row < 4; row++) {
    const low = v128.load(load<u32>(table + row * 4) + offset);
    const high = v128.load(load<u32>(table + row * 4, 16) + offset);
    const swap = v128.and(v128.xor(i64x2.shr_u(low, 4), high), nibbles);
    v128.store(to + row * 256, v128.xor(low, i64x2.shl(swap, 4)));
    v128.store(to + row * 256, v128.xor(high, swap), 1024);
  }
  inline.always(transposeNibbles(to));
  inline.always(transposeNibbles(to + 1024));
}

function transposeNibbles(rows: usize): void {
  const pairs = i8x16.splat(0x33);
  const singles = i8x16.splat(0x55);
  const swapAC = v128.and(v128.xor(i64x2.shr_u(v128.load(rows), 2), v128.load(rows, 512)), pairs);
  const swapBD = v128.and(v128.xor(i64x2.shr_u(v128.load(rows, 256), 2), v128.load(rows, 768)), pairs);
  const a = v128.xor(v128.load(rows), i64x2.shl(swapAC, 2));
  const b = v128.xor(v128.load(rows, 256), i64x2.shl(swapBD, 2));
  const c = v128.xor(v128.load(rows, 512), swapAC);
  const d = v128.xor(v128.load(rows, 768), swapBD);
  const swapAB = v128.and(v128.xor(i64x2.shr_u(a, 1), b), singles);
  const swapCD = v128.and(v128.xor(i64x2.shr_u(c, 1), d), singles);
  v128.store(rows, v128.xor(a, i64x2.shl(swapAB, 1)));
  v128.store(rows, v128.xor(b, swapAB), 256);
  v128.store(rows, v128.xor(c, i64x2.shl(swapCD, 1)), 512);
  v128.store(rows, v128.xor(d, swapCD), 768);
}

/** Deals the bytes of four rows, which lie four rows apart, into four new rows. */
function interleave(from: usize, to: usize, stride: usize): void {
  const evenLow = zipLow(v128.load(from), v128.load(from, 128));
  const evenHigh = zipHigh(v128.load(from), v128.load(from, 128));
  const oddLow = zipLow(v128.load(from, 64), v128.load(from, 192));
  const oddHigh = zipHigh(v128.load(from, 64), v128.load(from, 192));
  v128.store(to, zipLow(evenLow, oddLow));
  v128.store(to + stride, zipHigh(evenLow, oddLow));
  v128.store(to + 2 * stride, zipLow(evenHigh, oddHigh));
  v128.store(to + 3 * stride, zipHigh(evenHigh, oddHigh));
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
