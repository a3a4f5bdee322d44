// What is kept for each node lies in pages, so that growing copies nothing and leaves no garbage.
const PAGE_BITS = 10;
export const PAGE_SIZE = 1024;
const PAGE_MASK = 1023;

type NumberPage = Uint8Array | Int32Array | Float64Array;

/** A value for each index. While all the values are numbers, they lie in the narrowest typed arrays that hold them. */
export class Column<T> {
  #numbers: NumberPage[] = [];
  #NumberPage: new (source: number & NumberPage) => NumberPage = Uint8Array;
  /** Takes over from `#numbers` at the first value of another type. */
  #values: T[][] | undefined;

  /** The index must have been set. */
  get(index: number): T {
    if (this.#values) return this.#values[index >> PAGE_BITS]![index & PAGE_MASK]!;
    return this.#numbers[index >> PAGE_BITS]![index & PAGE_MASK] as T;
  }

  set(index: number, value: T): void {
    const page = this.#numbers[index >> PAGE_BITS];
    if (page && typeof value === "number") {
      page[index & PAGE_MASK] = value;
      if (page[index & PAGE_MASK] === value) return;
    }
    this.#setWithRoom(index, value);
  }

  /** It is apart from `set`, so that the compiler can inline that. */
  #setWithRoom(index: number, value: T): void {
    const place = index >> PAGE_BITS;
    if (this.#values || typeof value !== "number" || Number.isNaN(value)) {
      this.#values ??= this.#numbers.splice(0).map((page) => [...page] as T[]);
      this.#values[place] ??= new Array(PAGE_SIZE);
      this.#values[place][index & PAGE_MASK] = value;
      return;
    }
    // Adds the page, or widens it if it is there.
    const narrow = this.#numbers[place];
    if (narrow) this.#NumberPage = (value | 0) === value ? Int32Array : Float64Array;
    this.#numbers[place] = new this.#NumberPage((narrow ?? PAGE_SIZE) as number & NumberPage);
    this.set(index, value);
  }
}

/** A number for each index. It is quicker than a `Column`, and a page that holds only zeros takes no memory. */
export class FloatColumn {
  readonly #pages: Float64Array[] = [];

  get(index: number): number {
    const page = this.#pages[index >> PAGE_BITS];
    return page === undefined ? 0 : page[index & PAGE_MASK]!;
  }

  set(index: number, value: number): void {
    const page = this.#pages[index >> PAGE_BITS];
    if (page !== undefined) page[index & PAGE_MASK] = value;
    else if (value !== 0) this.#addPage(index, value);
  }

  #addPage(index: number, value: number): void {
    this.#pages[index >> PAGE_BITS] = new Float64Array(PAGE_SIZE);
    this.set(index, value);
  }
}
