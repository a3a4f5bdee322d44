// The order of a layer. A poor one can only let a needless state through, never lose one.
import { addWork } from "../report";
import { isMonotone, keyLength, State, stateLength } from "../state";
import { countBits, wordsOf } from "../support/bits";
import { Vectors } from "../support/memory";
import { addEntry, entries, entryCount } from "./sort";

/** How many states a stage handles before it may pause. */
export function statesAtATime(): i32 {
  return min(2048, 1 + (1 << 17) / stateLength);
}

/** Gives the sort some more of `count` states, `stride` vectors apart. Returns whether it has them all. */
export function continueEntries(first: State, stride: i32, count: i32, isByScore: bool): bool {
  const end = min(entryCount + statesAtATime(), count);
  addWork(2 * (end - entryCount));
  while (entryCount < end) {
    const state = first.plus(entryCount * stride);
    addEntry(isByScore ? keyByScore(state) : keyByContent(state.body), changetype<u32>(state), 0);
  }
  return end === count;
}

export function sortedState(rank: i32): State {
  return changetype<State>(entries[rank].value);
}

/** Best score first. A state scores no worse than those it dominates, and equal states end up side by side. */
function keyByScore(state: State): u64 {
  return ((<u64>~state.score) << 32) | (isMonotone ? 0 : hash(state.body) >> 32);
}

/** Supersets before their subsets, with like sets together; or, where only equal states merge, a hash. */
function keyByContent(set: Vectors): u64 {
  if (!isMonotone) return hash(set);
  // The set as a floating-point number: 10 bits of exponent, 44 of mantissa, and 10 of its size to break ties.
  let word = 2 * keyLength - 1;
  while (word > 0 && wordsOf(set)[word] === 0) word--;
  const end = 64 * (word + 1) - <i32>clz(wordsOf(set)[word]);
  const leading = load<u64>(changetype<usize>(set) + max(((end + 7) >> 3) - 8, 0));
  const mantissa = (leading << (clz(leading) + 1)) >> 20;
  return ((<u64>end) << 54) | (mantissa << 10) | (countBits(set, keyLength) & 1023);
}

function hash(set: Vectors): u64 {
  let mixed: u64 = 0;
  for (let word = 0; word < 2 * keyLength; word++) {
    mixed = (rotl(mixed, 29) ^ wordsOf(set)[word]) * 0x13c6ef372fe94f;
  }
  return mixed;
}
