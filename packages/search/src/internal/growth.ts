// Copying a large array is a pause that no budget can cut short, and these two keep such pauses brief.

/**
 * A longer copy. It grows eightfold up to the default `maxStored`, so that the last copy on the way there is small.
 * Pages that are never written take no memory.
 */
export function grown<Numbers extends Float64Array | Int32Array>(numbers: Numbers): Numbers {
  const { length, constructor: Kind } = numbers;
  const longer = new (Kind as new (length: number) => Numbers)(length * (length < 2 ** 20 ? 8 : 2));
  longer.set(numbers);
  return longer;
}

/** A list in pages, which grows without copying. */
export class PagedList<T> {
  readonly #pages: T[][] = [[]];

  /** Gives `undefined` where nothing was set. */
  get(index: number): T {
    return this.#pages[index >> 10]?.[index & 1023] as T;
  }

  set(index: number, value: T): void {
    this.#pages[index >> 10] ??= new Array(1024);
    this.#pages[index >> 10]![index & 1023] = value;
  }
}
