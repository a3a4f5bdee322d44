// All memory is one stack: take from the top, and give back by lowering the top.
//
// The checked build, which keeps its assertions, puts a fence after each table. No access may touch one.

const PAGE: u64 = 65536;
const FENCE: u64 = 0x5afefe9ce5af00;

/** An array in that memory. It is only an address, and so does not know its length. */
@unmanaged
export class Table<T> {
  [key: number]: T;

  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(checked(changetype<usize>(this.from(index))));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(checked(changetype<usize>(this.from(index))), value);
  }

  /** The part that begins at `index`. */
  @inline
  from(index: i32): Table<T> {
    return changetype<Table<T>>(changetype<usize>(this) + index * sizeof<T>());
  }

  fill(value: T, count: i32): void {
    for (let index = 0; index < count; index++) this[index] = value;
  }

  /** For a few items this is much faster than `memory.copy`, which calls out of WebAssembly. */
  copy(source: Table<T>, count: i32): void {
    for (let index = 0; index < count; index++) this[index] = source[index];
  }
}

export type Vectors = Table<v128>;

/** An array of objects that lie side by side. */
@unmanaged
export class Records<T> {
  [key: number]: T;

  @inline
  @operator("[]")
  get(index: i32): T {
    return changetype<T>(checked(changetype<usize>(this) + index * recordSize<T>()));
  }
}

export let top: usize = (__heap_base + 63) & ~63;
/** Tells the host that the trap it caught was the memory limit, and not a fault. */
export let isFull = false;

/** The end of the tables that the modules take as they load. */
let base: usize = 0;
let limit = <u64>u32.MAX_VALUE;
let usable: u64 = 0;

/** For a variable that gets its table later. */
export function unset<T>(): T {
  return changetype<T>(0);
}

/** Gives back all that the last board took. */
export function resetMemory(limitBytes: f64): void {
  if (base === 0) base = top;
  setTop(base);
  limit = base + <u64>limitBytes;
  usable = 0;
  isFull = false;
}

/** Takes or gives back memory. Past the limit it traps, which ends the search wherever it is. */
export function setTop(address: u64): void {
  const end = (address + 15) & ~15;
  if (end > usable) grow(end);
  // Rubbish shows up a table that is read before it is written.
  if (!ASC_NO_ASSERT) memory.fill(min(top, <usize>end), 0xa5, <usize>abs<i64>(end - top));
  top = <usize>end;
}

/** Takes memory that may hold anything. */
export function takeTable<T>(count: i64): Table<T> {
  const start = top;
  setTop(start + count * sizeof<T>() + (ASC_NO_ASSERT ? 0 : 16));
  if (!ASC_NO_ASSERT) store<u64>(top - 16, FENCE);
  return changetype<Table<T>>(start);
}

export function takeZeroed<T>(count: i32): Table<T> {
  const table = takeTable<T>(count);
  memory.fill(changetype<usize>(table), 0, count * sizeof<T>());
  return table;
}

export function takeRecords<T>(count: i32): Records<T> {
  return changetype<Records<T>>(takeZeroed<u8>(count * recordSize<T>()));
}

/** One that is longer than a vector is rounded up to whole ones. */
function recordSize<T>(): i32 {
  return offsetof<T>() > 16 ? (offsetof<T>() + 15) & ~15 : offsetof<T>();
}

function grow(end: u64): void {
  const size = <u64>memory.size() * PAGE;
  // Growing is slow, so it goes an eighth beyond the need. Untouched pages cost nothing.
  const wanted = min(end + end / 8 + 16 * PAGE, limit);
  if (end > limit || (end > size && memory.grow(<i32>((wanted - size + PAGE - 1) / PAGE)) < 0)) {
    isFull = true;
    unreachable();
  }
  usable = min(<u64>memory.size() * PAGE, limit);
}

function checked(address: usize): usize {
  if (!ASC_NO_ASSERT) assert(address >= __heap_base && address < top && load<u64>(address & ~15) !== FENCE);
  return address;
}
