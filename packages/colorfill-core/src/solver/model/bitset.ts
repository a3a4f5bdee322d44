/** A set of small numbers, 16 to a word, so that its words are also the characters of a key. */
export type Bitset = Uint16Array;

export function emptyBitset(size: number): Bitset {
  return new Uint16Array(Math.ceil(size / 16));
}

export function has(set: Bitset, member: number): boolean {
  return ((set[member >> 4]! >> (member & 15)) & 1) === 1;
}

export function add(set: Bitset, member: number): void {
  set[member >> 4]! |= 1 << (member & 15);
}

export function keyOf(set: Bitset): string {
  return Reflect.apply(String.fromCharCode, null, set);
}
