import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { corridor, timeless } from "../../test/graphs.js";
import { runs, searchOf } from "../../test/runs.js";
import { algorithms, type Budget, createStepper, type Limits, run, runAsync, type Search } from "../index.js";

let time = 0;
beforeEach(() => {
  time = 0;
  vi.stubGlobal("performance", { now: () => time });
});
afterEach(() => vi.unstubAllGlobals());

/** A user's own search that never ends, whose units take `unitMs` on the test's clock. */
function endless(unitMs: (expanded: number) => number) {
  return {
    expanded: 0,
    generated: 0,
    stored: 0,
    lowerBound: 2,
    bestCost: Infinity,
    slices: [] as number[],
    advance(budget: Budget) {
      const began = time;
      while (budget.spend()) time += unitMs(this.expanded++);
      this.slices.push(time - began);
      return undefined;
    },
    way: () => ({ moves: ["a"], state: "A" }),
    dispose: vi.fn(),
  };
}

function stepThrough<S, M>(search: Search<S, M>, limits?: Limits, size = {}) {
  const stepper = createStepper(search, limits);
  for (;;) {
    const result = stepper.step(size);
    if (result) return result;
  }
}

test("stepped, async and plain runs give the same result", async () => {
  vi.unstubAllGlobals();
  const property = fc.asyncProperty(runs, fc.integer({ min: 1, max: 5 }), async (setup, expansions) => {
    const plain = timeless(run(searchOf(setup), setup.limits));
    expect(timeless(stepThrough(searchOf(setup), setup.limits, { expansions }))).toEqual(plain);
    expect(timeless(stepThrough(searchOf(setup), setup.limits, { ms: 0 }))).toEqual(plain);
    expect(timeless(await runAsync(searchOf(setup), { ...setup.limits, sliceMs: 0 }))).toEqual(plain);
  });
  await fc.assert(property, { numRuns: 3000 });
});

describe.each([run, runAsync, stepThrough].map((drive) => [drive.name, drive] as const))("%s", (_, drive) => {
  test.each([0.001, 0.1, 3])("keeps a time limit closely when a unit takes %d ms", async (unitMs) => {
    const result = await drive(
      endless(() => unitMs),
      { timeLimitMs: 100 },
    );
    expect(result).toMatchObject({
      status: "stopped",
      reason: { code: "time-limit" },
      partial: { state: "A" },
      lowerBound: 2,
    });
    expect(result.stats.ms).toBeGreaterThanOrEqual(100);
    expect(result.stats.ms).toBeLessThan(101 + unitMs);
  });

  test("loses at most 32 units when cheap ones give way to dear ones", async () => {
    const result = await drive(
      endless((expanded) => (expanded < 100_001 ? 0 : 1)),
      { timeLimitMs: 1 },
    );
    expect(result.stats.ms).toBeLessThanOrEqual(32);
  });

  test("stops at exactly maxExpanded", async () => {
    expect(
      (
        await drive(
          endless(() => 0),
          { maxExpanded: 777 },
        )
      ).stats.expanded,
    ).toBe(777);
  });

  test("reports progress at its interval", async () => {
    const onProgress = vi.fn();
    await drive(
      endless(() => 1),
      { maxExpanded: 350, onProgress },
    );
    expect(onProgress.mock.calls).toEqual(
      [100, 200, 300].map((ms) => [
        { ms, expanded: ms, generated: 0, stored: 0, lowerBound: 2, bestCost: null },
      ]),
    );
  });

  test("disposes once: at the end, after an exception and after a bad limit", async () => {
    const searches = [endless(() => 1), endless(() => JSON.parse("")), endless(() => 1)];
    await drive(searches[0], { maxExpanded: 5 });
    await expect(async () => drive(searches[1], {})).rejects.toThrow(SyntaxError);
    await expect(async () => drive(searches[2], { maxExpanded: -1 })).rejects.toThrow(/maxExpanded/);
    for (const search of searches) expect(search.dispose).toHaveBeenCalledOnce();
  });

  test("stops at 2,000,000 stored states by default", async () => {
    const reason = async (stored: number) =>
      (await drive({ ...endless(() => 1), stored }, { maxExpanded: 1 })).reason?.code;
    expect([await reason(2e6), await reason(2e6 + 1)]).toEqual(["expansion-limit", "storage-limit"]);
  });
});

class MicrotaskChannel {
  port1 = { onmessage() {}, close() {} };
  port2 = { postMessage: () => queueMicrotask(() => this.port1.onmessage()) };
}

describe("runAsync", () => {
  test.each([0.001, 3])("works in slices of about 10 ms when a unit takes %d ms", async (unitMs) => {
    const search = endless(() => unitMs);
    await runAsync(search, { timeLimitMs: 200 });
    expect(Math.max(...search.slices)).toBeLessThan(11 + unitMs);
    expect(search.slices.length).toBeLessThanOrEqual(21);
  });

  const reactNative = { setImmediate: queueMicrotask, process: Object.create(process, { versions: {} }) };

  test.each([
    ["Node", {}],
    ["Node with React Native's shims", { setImmediate: queueMicrotask }],
    ["React Native", { ...reactNative, MessageChannel: undefined }],
    ["React Native with a MessageChannel", reactNative],
    ["workerd", { navigator: { userAgent: "Cloudflare-Workers" }, MessageChannel: MicrotaskChannel }],
  ])("hears an abort from a timer in %s", async (_, globals) => {
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    const result = await runAsync({ ...endless(() => 1), bestCost: 5 }, { signal: AbortSignal.timeout(5) });
    expect(result).toMatchObject({
      status: "solved",
      moves: ["a"],
      cost: 5,
      optimal: false,
      reason: { code: "aborted" },
    });
  });

  test("hears an abort where the clock stands still during computation", async () => {
    const result = await runAsync(
      endless(() => 0),
      { signal: AbortSignal.timeout(5) },
    );
    expect(result.reason?.code).toBe("aborted");
  });

  test("does no work once aborted", async () => {
    const result = await runAsync(algorithms.astar(corridor(5)), { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ status: "stopped", reason: { code: "aborted" }, stats: { expanded: 0 } });
  });
});

describe("a stepper", () => {
  test("runs so many expansions or milliseconds, and does not count its pauses", () => {
    const stepper = createStepper(
      endless(() => 2),
      { timeLimitMs: 500 },
    );
    for (const size of [undefined, { expansions: 4 }, { ms: 10 }, { ms: 10, expansions: 1 }]) {
      time += 1000;
      expect(stepper.step(size)).toBeUndefined();
    }
    expect(stepper.progress).toMatchObject({ expanded: 11, ms: 22 });
  });

  test("stops on request, and then repeats its result", () => {
    const search = endless(() => 1);
    const stepper = createStepper(search);
    const result = stepper.stop();
    expect(result).toMatchObject({ status: "stopped", reason: { code: "aborted" } });
    expect(stepper.step()).toBe(result);
    expect(search.dispose).toHaveBeenCalledOnce();
  });

  test("never resumes a search that threw", () => {
    const stepper = createStepper(endless((expanded) => (expanded ? 1 : JSON.parse(""))));
    expect(stepper.step).toThrow(SyntaxError);
    expect(stepper.step).toThrow(SyntaxError);
  });
});
