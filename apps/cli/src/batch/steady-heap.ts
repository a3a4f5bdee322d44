/** By this many boards, the heap has all the room that a stream needs. */
export const LONG_STREAM: number = 2000;

/** That of Node 22. A later V8 may drop a flag, and would then complain on standard error. */
const LAST_KNOWN_V8: number = 12;

/**
 * Stops V8 from enlarging its heap as a run goes on. What a stream holds stays the same, but left
 * alone, V8 keeps half as much again in garbage by the 100,000th board.
 */
export async function steadyHeap(): Promise<void> {
  if (Number.parseInt(process.versions.v8, 10) > LAST_KNOWN_V8) return;
  (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=30");
}
