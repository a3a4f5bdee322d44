/** How far the workers may run ahead of a slow item. It bounds the results held in memory. */
const MAX_WAITING: number = 1024;

/**
 * Runs `work` on each item, at most `size` at a time, and hands the results to `emit` in the items' order,
 * each as soon as it is due. `slot` is a number below `size` that no other running work has.
 * After an abort, no more work starts.
 */
export async function runInOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  size: number,
  work: (item: Item, slot: number) => Promise<Result>,
  emit: (item: Item, result: Result) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const free = Array.from({ length: size }, (_, slot) => size - 1 - slot);
  const emitted: Promise<void>[] = [];
  let onFree = (): void => {};
  for await (const item of items) {
    // The item is fetched first, so that a worker gets it the moment that it is free.
    if (free.length === 0) {
      await new Promise<void>((resolve) => {
        onFree = resolve;
      });
    }
    if (signal?.aborted) break;
    const slot = free.pop()!;
    const result = work(item, slot).finally(() => {
      free.push(slot);
      onFree();
    });
    const done = Promise.all([result, emitted.at(-1)]).then(([value]) => emit(item, value));
    // A failure is thrown where it is awaited, below.
    done.catch(() => {});
    emitted.push(done);
    if (size === 1 || emitted.length > MAX_WAITING) await emitted.shift();
  }
  await emitted.at(-1);
}
