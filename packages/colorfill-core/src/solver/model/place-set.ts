// A set of places as a string, with 16 to a character, so that it is its own key.

export function addPlaces(set: string, places: Iterable<number>): string {
  const words: number[] = [];
  for (let at = 0; at < set.length; at++) words.push(set.charCodeAt(at));
  for (const place of places) {
    while (words.length <= place >> 4) words.push(0);
    words[place >> 4]! |= 1 << (place & 15);
  }
  return String.fromCharCode(...words);
}

export function placesOf(set: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < set.length; at++) {
    for (let bits = set.charCodeAt(at); bits !== 0; bits &= bits - 1)
      places.push(16 * at + 31 - Math.clz32(bits & -bits));
  }
  return places;
}
