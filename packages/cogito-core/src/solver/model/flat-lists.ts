/** Many short lists of 16-bit numbers in one array, which saves memory and misses of the cache. */
export class FlatLists {
  size = 0;
  /** List `i` runs from `starts[i]` up to `starts[i + 1]`. */
  starts: Int32Array = new Int32Array(1);
  items: Uint16Array = new Uint16Array(0);

  add(list: readonly number[]): void {
    const first = this.starts[this.size++]!;
    this.starts = withRoom(this.starts, this.size + 1, Int32Array);
    this.items = withRoom(this.items, first + list.length, Uint16Array);
    this.starts[this.size] = first + list.length;
    for (let i = 0; i < list.length; i++) this.items[first + i] = list[i]!;
  }

  lengthOf(index: number): number {
    return this.starts[index + 1]! - this.starts[index]!;
  }

  at(index: number): number[] {
    const list: number[] = [];
    for (let at = this.starts[index]!; at < this.starts[index + 1]!; at++) list.push(this.items[at]!);
    return list;
  }
}

function withRoom<T extends Uint16Array | Int32Array>(
  array: T,
  length: number,
  type: new (length: number) => T,
): T {
  if (length <= array.length) return array;
  const longer = new type(Math.ceil(1.5 * length));
  longer.set(array);
  return longer;
}
