// A set is a run of 128-bit vectors, with a bit for each member. Its length is the number of vectors.
import { Table, Vectors } from "./memory";

export const NONE = i64x2(0, 0);
export const ALL = i64x2(-1, -1);

export function allIf(condition: bool): v128 {
  return i32x4.splat(-i32(condition));
}

export function lengthFor(members: i32): i32 {
  return (members + 127) >> 7;
}

export function wordsOf(set: Vectors): Table<u64> {
  return changetype<Table<u64>>(set);
}

/** The lowest member in `bits`, which are some of that word of a set. */
export function lowestMember(word: i32, bits: u64): i32 {
  return 64 * word + <i32>ctz(bits);
}

export function hasBit(set: Vectors, bit: i32): bool {
  return ((wordsOf(set)[bit >> 6] >> bit) & 1) !== 0;
}

export function addBit(set: Vectors, bit: i32): void {
  wordsOf(set)[bit >> 6] |= (<u64>1) << bit;
}

/** Returns whether it was there. */
export function removeBit(set: Vectors, bit: i32): bool {
  const word = wordsOf(set)[bit >> 6];
  wordsOf(set)[bit >> 6] = word & ~((<u64>1) << bit);
  return ((word >> bit) & 1) !== 0;
}

export function addSet(set: Vectors, other: Vectors, length: i32): void {
  for (let at = 0; at < length; at++) set[at] = v128.or(set[at], other[at]);
}

export function isSubset(small: Vectors, large: Vectors, length: i32): bool {
  let extra = NONE;
  for (let at = 0; at < length; at++) extra = v128.or(extra, v128.andnot(small[at], large[at]));
  return !v128.any_true(extra);
}

export function intersects(a: Vectors, b: Vectors, length: i32): bool {
  let shared = NONE;
  for (let at = 0; at < length; at++) shared = v128.or(shared, v128.and(a[at], b[at]));
  return v128.any_true(shared);
}

export function countBits(set: Vectors, length: i32): i32 {
  let count: u64 = 0;
  for (let word = 0; word < 2 * length; word += 2) {
    count += popcnt(wordsOf(set)[word]) + popcnt(wordsOf(set)[word + 1]);
  }
  return <i32>count;
}

/** How many members of `whole` a set lacks. */
export function countLacking(set: Vectors, whole: Vectors, length: i32): i32 {
  let count: u64 = 0;
  for (let word = 0; word < 2 * length; word++) count += popcnt(wordsOf(whole)[word] & ~wordsOf(set)[word]);
  return <i32>count;
}

/** Lists the members that two sets share, and returns their number. */
export function listShared(a: Vectors, b: Vectors, length: i32, list: Table<i32>): i32 {
  let count = 0;
  for (let word = 0; word < 2 * length; word++) {
    let bits = wordsOf(a)[word] & wordsOf(b)[word];
    for (; bits !== 0; bits &= bits - 1) list[count++] = lowestMember(word, bits);
  }
  return count;
}

export function listMembers(set: Vectors, length: i32, list: Table<i32>): i32 {
  return listShared(set, set, length, list);
}
