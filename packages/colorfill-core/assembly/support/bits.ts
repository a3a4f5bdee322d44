// A set is a run of 128-bit vectors in memory. Its length is always given in bytes.

export function bytesForBits(count: u32): usize {
  return ((count + 127) >> 7) << 4;
}

export function addBit(set: usize, bit: u32): void {
  const word = set + ((bit >> 6) << 3);
  store<u64>(word, load<u64>(word) | ((<u64>1) << bit));
}

export function hasBit(set: usize, bit: u32): bool {
  return ((load<u32>(set + ((bit >> 5) << 2)) >> bit) & 1) !== 0;
}

/** For a few vectors this is much faster than `memory.copy`, which calls out of WebAssembly. */
export function copyVectors(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

export function orInto(address: usize, bits: v128): void {
  v128.store(address, v128.or(v128.load(address), bits));
}

export function addSet(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) orInto(to + at, v128.load(from + at));
}

export function isSubset(small: usize, large: usize, bytes: usize): bool {
  let extra = i64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    extra = v128.or(extra, v128.andnot(v128.load(small + at), v128.load(large + at)));
  }
  return !v128.any_true(extra);
}

export function intersects(a: usize, b: usize, bytes: usize): bool {
  let shared = i64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    shared = v128.or(shared, v128.and(v128.load(a + at), v128.load(b + at)));
  }
  return v128.any_true(shared);
}

export function countBits(set: usize, bytes: usize): u32 {
  let count: u64 = 0;
  for (let at: usize = 0; at < bytes; at += 16) {
    count += popcnt(load<u64>(set + at)) + popcnt(load<u64>(set + at, 8));
  }
  return <u32>count;
}

/** How many members of `whole` a set lacks. */
export function countLacking(set: usize, whole: usize, bytes: usize): u32 {
  let count: u64 = 0;
  for (let at: usize = 0; at < bytes; at += 8) count += popcnt(load<u64>(whole + at) & ~load<u64>(set + at));
  return <u32>count;
}

/** One more than the highest member, or 0 for the empty set. */
export function endOfBits(set: usize, bytes: usize): u32 {
  for (let at = bytes; at > 0; at -= 8) {
    const word = load<u64>(set + at - 8);
    if (word !== 0) return <u32>at * 8 - <u32>clz(word);
  }
  return 0;
}

/** Lists a set's members as 32-bit numbers from `to` on, and returns their end. */
export function listMembers(set: usize, bytes: usize, to: usize): usize {
  for (let at: usize = 0; at < bytes; at += 8) {
    for (let bits = load<u64>(set + at); bits !== 0; bits &= bits - 1, to += 4) {
      store<u32>(to, <u32>at * 8 + <u32>ctz(bits));
    }
  }
  return to;
}
