import { MessageChannel } from "node:worker_threads";
import { algorithms, runAsync } from "@puzzles/search";
import { describe, expect, test, vi } from "vitest";
import { isPuzzleError, PuzzleError } from "../errors.js";
import { Remote, serveSolver } from "./index.js";

const endless = { start: 0, isGoal: () => false, successors: (n) => [{ move: 1, state: n + 1 }] };
const operations = {
  addAsync: async (a, b, { times = 1 }) => (a + b) * times,
  refuseAsync: async () => Promise.reject(new PuzzleError("no", { why: 1 }, "refused")),
  countAsync: (options) =>
    runAsync(algorithms.bfs(endless), { ...options, maxStored: Infinity, progressIntervalMs: 0 }),
};
const load = async () => operations;

function portWorker() {
  const { port1, port2 } = new MessageChannel();
  serveSolver(load, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

function refusedWorker() {
  throw new Error("the page's policy forbids workers");
}

function brokenWorker() {
  const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  setTimeout(() => worker.dispatchEvent(new Event("error")));
  return worker;
}

describe.each([portWorker, refusedWorker, brokenWorker].map((start) => [start.name, start]))(
  "with a %s",
  (_, start) => {
    test("arguments, options and errors arrive whole", async () => {
      const remote = new Remote(load, { worker: start });
      expect(await remote.call("add", [1, 2], { times: 3 })).toBe(9);
      const error = await remote.call("refuse", []).catch((thrown) => thrown);
      expect(isPuzzleError(error)).toBe(true);
      expect(error).toMatchObject({ code: "no", params: { why: 1 }, message: "refused" });
      remote.close();
    });

    test("an abort resolves with the best so far", async () => {
      const remote = new Remote(load, { worker: start });
      const controller = new AbortController();
      const result = await remote.call("count", [], {
        signal: controller.signal,
        onProgress: () => controller.abort(),
      });
      expect(result).toMatchObject({ status: "stopped", reason: { code: "aborted" } });
      remote.close();
    });

    test("closing rejects a running call and later ones", async () => {
      const remote = new Remote(load, { worker: start });
      await expect(remote.call("count", [], { onProgress: () => remote.close() })).rejects.toMatchObject({
        code: "worker-closed",
      });
      await expect(remote.call("add", [1, 2])).rejects.toMatchObject({ code: "worker-closed" });
    });
  },
);

test("a worker that died is replaced, and nothing runs here meanwhile", async () => {
  const start = vi.fn(portWorker);
  const remote = new Remote(refusedWorker, { worker: start });
  const onProgress = () => start.mock.results[0].value.emit("exit", 1);
  await expect(remote.call("count", [], { onProgress, maxExpanded: 1000 })).rejects.toMatchObject({
    code: "worker-died",
  });
  expect(await remote.call("add", [1, 2])).toBe(3);
  expect(start).toHaveBeenCalledTimes(2);
  remote.close();
});
