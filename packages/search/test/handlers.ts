import { algorithms, astar, runAsync, SearchError } from "../src/index.js";
import { type CallContext, serve } from "../src/worker/index.js";
import { corridor } from "./graphs.js";
import { type Run, searchOf } from "./runs.js";

/** The file of the worker that the tests start, in Node and in a browser. */
export const handlers = serve({
  search: (run: Run, context) => runAsync(searchOf(run), { ...run.limits, ...context }),
  endless: (_: null, context: CallContext) =>
    runAsync(algorithms.iddfs(corridor(Infinity)), { ...context, progressIntervalMs: 1 }),
  slowToBegin(ms: number, context: CallContext) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    return runAsync(algorithms.iddfs(corridor(Infinity)), context);
  },
  echo: (input: unknown) => input,
  badCost: () => astar({ ...corridor(1), successors: () => [{ move: "on", state: 1, cost: -1 }] }),
  throwOwn() {
    throw Object.assign(new RangeError("Too far."), { name: "OwnError", code: "too-far", params: { by: 2 } });
  },
  throwText() {
    throw "just text";
  },
  throwUncloneable() {
    throw new SearchError("odd", { callback: () => 1 }, "Odd.");
  },
  returnUncloneable: () => () => 1,
  block(_: null, { onProgress }: CallContext) {
    onProgress({ expanded: 0, generated: 0, stored: 0, ms: 0, lowerBound: 0, bestCost: null });
    for (;;);
  },
  exit: () => new Promise(() => (globalThis.process ? process.exit(3) : close())),
  crash: () =>
    new Promise(() =>
      setTimeout(() => {
        throw new Error("Boom.");
      }),
    ),
});
