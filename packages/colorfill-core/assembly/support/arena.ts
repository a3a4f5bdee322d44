// All memory is one stack: take from the top, and give back by lowering the top.

const PAGE: u64 = 65536;
/** Loops that work on whole vectors may touch a little past the end of what was taken. */
export const SLACK: u64 = 64;
/** In the checked build, this marks the vector after each table. */
export const FENCE: u64 = 0x5afefe9ce5af00;

let limit: u64 = 0;
let usable: u64 = 0;

export let top: usize = 0;
/** In the checked build, the end of the model's tables, each of which has a fence. */
export let tablesEnd: usize = 0;
let isTakingTables: bool = false;
/** Tells the host that the trap it caught was the memory limit, and not a fault. */
export let isFull: bool = false;

export function resetArena(limitBytes: u64): void {
  top = (__heap_base + 63) & ~63;
  limit = top + limitBytes;
  usable = 0;
  isFull = false;
  tablesEnd = top;
  isTakingTables = true;
}

export function endTables(): void {
  isTakingTables = false;
}

/** Takes memory that may hold anything. Past the limit it traps, which ends the search wherever it is. */
export function take(bytes: u64): usize {
  const start = top;
  const isFenced = !ASC_NO_ASSERT && isTakingTables;
  const end = ((start + bytes + 15) & ~15) + (isFenced ? 16 : 0);
  if (end + SLACK > usable) grow(end + SLACK);
  top = <usize>end;
  if (isFenced) {
    // Rubbish shows up a table that is read before it is written.
    memory.fill(start, 0xa5, top - start);
    store<u64>(top - 16, FENCE);
    tablesEnd = top;
  }
  return start;
}

export function takeZeroed(bytes: usize): usize {
  const start = take(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

/** Gives back all that lies from `address` up. */
export function releaseFrom(address: usize): void {
  assert(address >= tablesEnd && address <= top);
  top = address;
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
