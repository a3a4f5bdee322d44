// The keys by which a layer is sorted. A poor order can only let a needless state through, never lose one.
import { HEADER, isMonotone, keyBytes, scoreOf } from "../state";
import { countBits, endOfBits } from "../support/bits";

/** Best score first. A state scores no worse than those it dominates, and equal states end up side by side. */
export function keyByScore(state: usize): u64 {
  return ((<u64>~scoreOf(state)) << 32) | (isMonotone ? 0 : hash(state + HEADER) >> 32);
}

/** Supersets before their subsets, with like sets together; or, where only equal states merge, a hash. */
export function keyByContent(state: usize): u64 {
  return isMonotone ? magnitude(state + HEADER) : hash(state + HEADER);
}

/** The set as a floating-point number: 10 bits of exponent, 44 of mantissa, and 10 of its size to break ties. */
function magnitude(set: usize): u64 {
  const end = endOfBits(set, keyBytes);
  const firstByte = max<i32>((end + 7) / 8 - 8, 0);
  const leading = load<u64>(set + firstByte);
  const mantissa = (leading << (clz(leading) + 1)) >> 20;
  return ((<u64>end) << 54) | (mantissa << 10) | (countBits(set, keyBytes) & 1023);
}

function hash(set: usize): u64 {
  let mixed: u64 = 0;
  for (let at: usize = 0; at < keyBytes; at += 8) {
    mixed = (rotl(mixed, 29) ^ load<u64>(set + at)) * 0x13c6ef372fe94f;
  }
  return mixed;
}
