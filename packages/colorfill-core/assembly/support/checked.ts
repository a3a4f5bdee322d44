// Only the checked build uses this: scripts/compile-kernel.mjs turns each raw access into a call of its namesake.
// A fence follows each static table, and each that a model takes. No access may touch one, or pass the arena's top.
import { FENCE, SLACK, tablesEnd, top } from "./arena";

/** `bytes` is rounded up to whole vectors, and one more must follow. */
export function fenced(table: usize, bytes: usize): usize {
  store<u64>((table + bytes + 15) & ~15, FENCE);
  return table;
}

function check(address: usize, bytes: usize): usize {
  if (bytes === 0) return address;
  assert(
    address >= 16 && address + bytes > address && address + bytes <= max(top + <usize>SLACK, __heap_base),
  );
  for (let at = address & ~15; at < address + bytes && at < max(tablesEnd, __heap_base); at += 16) {
    assert(load<u64>(at) !== FENCE);
  }
  return address;
}

export function checkedLoad<T>(address: usize, offset: usize = 0): T {
  return load<T>(check(address + offset, sizeof<T>()));
}

export function checkedStore<T, Value>(address: usize, value: Value, offset: usize = 0): void {
  store<T>(check(address + offset, sizeof<T>()), value);
}

export function checkedFill(to: usize, value: u8, bytes: usize): void {
  memory.fill(check(to, bytes), value, bytes);
}

export function checkedCopy(to: usize, from: usize, bytes: usize): void {
  memory.copy(check(to, bytes), check(from, bytes), bytes);
}
