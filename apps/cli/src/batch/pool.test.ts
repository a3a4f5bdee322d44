import fc from "fast-check";
import { expect, it } from "vitest";
import { runInOrder } from "./pool.js";

const turns = async (count: number) => {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate);
};

it("keeps the order, and gives each running work a slot of its own", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(6)), fc.integer({ min: 1, max: 4 }), async (delays, size) => {
      const busy = new Set<number>();
      const emitted: number[] = [];
      const work = async ([index, delay]: [number, number], slot: number) => {
        expect([busy.has(slot), slot < size]).toEqual([false, true]);
        busy.add(slot);
        await turns(delay);
        busy.delete(slot);
        return index;
      };
      await runInOrder(delays.entries(), size, work, async (_, index) => void emitted.push(index));
      expect(emitted).toEqual([...delays.keys()]);
    }),
  );
});

it("runs ahead of a slow item, but only so far", async () => {
  let started = 0;
  let startedMeanwhile = 0;
  const work = async (item: number) => {
    started++;
    if (item > 0) return;
    await turns(5);
    startedMeanwhile = started;
  };
  await runInOrder(Array(5000).keys(), 2, work, async () => {});
  expect([startedMeanwhile > 100, startedMeanwhile < 2000, started]).toEqual([true, true, 5000]);
});

it("passes on a failure", async () => {
  const work = async (item: number) => (item === 1 ? Promise.reject(new Error("broken")) : item);
  await expect(runInOrder([0, 1, 2, 3], 2, work, async () => {})).rejects.toThrow("broken");
});
