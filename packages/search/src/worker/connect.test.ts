import { execFileSync } from "node:child_process";
import { getEventListeners, once } from "node:events";
import { Worker } from "node:worker_threads";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { bundle } from "../../test/bundle.js";
import { timeless } from "../../test/graphs.js";
import type { handlers } from "../../test/handlers.js";
import { runs, searchOf } from "../../test/runs.js";
import { run, SearchError } from "../index.js";
import { type ConnectOptions, connect, serve } from "./index.js";

const script = bundle('export * from "./handlers.ts";');

function start(options?: ConnectOptions, worker = new Worker(script, { eval: true })) {
  const connection = connect<typeof handlers>(worker, { abortGraceMs: 60_000, ...options });
  onTestFinished(() => connection.close());
  return connection;
}

test("a run in a worker gives the same result as a plain one", async () => {
  const connection = start();
  const property = fc.asyncProperty(runs, async (setup) => {
    expect(timeless(await connection.call("search", setup))).toEqual(
      timeless(run(searchOf(setup), setup.limits)),
    );
  });
  await fc.assert(property, { numRuns: 1000 });
});

describe("aborting", () => {
  test("resolves with the best so far, and leaves other calls alone", async () => {
    const connection = start();
    const [first, second] = [new AbortController(), new AbortController()];
    const other = connection.call("endless", null, { signal: second.signal });
    const result = await connection.call("endless", null, {
      signal: first.signal,
      onProgress: ({ expanded }) => expanded > 10 && first.abort(),
    });
    expect(result).toMatchObject({ status: "stopped", reason: { code: "aborted" } });
    expect(result.stats.expanded).toBeGreaterThan(10);
    expect(getEventListeners(first.signal, "abort")).toEqual([]);
    expect(await Promise.race([other, connection.call("echo", "still running")])).toBe("still running");
    second.abort();
    await other;
  });

  test("works before the call, and before the worker is ready", async () => {
    const connection = start();
    const controller = new AbortController();
    const early = connection.call("endless", null, { signal: controller.signal });
    controller.abort();
    expect((await early).reason?.code).toBe("aborted");
    expect((await connection.call("endless", null, { signal: controller.signal })).stats.expanded).toBe(0);
  });

  test("answers a burst of calls that together outlast the grace", async () => {
    const connection = start({ abortGraceMs: 1000 });
    await connection.call("echo", 1);
    const calls = Array.from({ length: 100 }, () => {
      const controller = new AbortController();
      const call = connection.call("slowToBegin", 15, { signal: controller.signal });
      controller.abort();
      return call;
    });
    expect((await Promise.all(calls)).map(({ reason }) => reason?.code)).toEqual(Array(100).fill("aborted"));
  });

  test("rejects if the worker is blocked", async () => {
    const controller = new AbortController();
    const call = start({ abortGraceMs: 10 }).call("block", null, {
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(call).rejects.toMatchObject({ code: "worker-unresponsive" });
  });
});

describe("errors", () => {
  test("keep their name, code and params, and the connection lives on", async () => {
    const connection = start();
    const error = await connection.call("badCost", undefined).catch((error) => error);
    expect(error).toBeInstanceOf(SearchError);
    expect(error).toMatchObject({ code: "bad-cost", params: { cost: -1 } });
    await expect(connection.call("throwOwn", undefined)).rejects.toMatchObject({
      name: "OwnError",
      code: "too-far",
      params: { by: 2 },
      message: "Too far.",
    });
    await expect(connection.call("throwText", undefined)).rejects.toThrow("just text");
    await expect(connection.call("toString" as never, undefined as never)).rejects.toMatchObject({
      code: "unknown-handler",
    });
    expect(await connection.call("echo", 5)).toBe(5);
  });

  test("can be rebuilt as the caller's class", async () => {
    class OwnError extends Error {}
    const connection = start({
      reviveError: ({ name, message }) => (name === "OwnError" ? new OwnError(message) : undefined),
    });
    await expect(connection.call("throwOwn", undefined)).rejects.toBeInstanceOf(OwnError);
    await expect(connection.call("badCost", undefined)).rejects.toBeInstanceOf(SearchError);
  });

  test("settle a call whose input, result or error cannot be cloned", async () => {
    const connection = start();
    await expect(connection.call("echo", () => 1)).rejects.toMatchObject({ code: "not-cloneable" });
    await expect(connection.call("returnUncloneable", undefined)).rejects.toThrow(/clone/);
    await expect(connection.call("throwUncloneable", undefined)).rejects.toMatchObject({ code: "odd" });
  });

  test("from onProgress reach the caller unchanged", async () => {
    const thrown = new Error("Mine.");
    await expect(
      start().call("endless", null, {
        onProgress: () => {
          throw thrown;
        },
      }),
    ).rejects.toBe(thrown);
  });

  test("say that serve belongs in a worker", () => {
    expect(() => serve({})).toThrow(expect.objectContaining({ code: "not-a-worker" }));
  });
});

describe("pending and later calls reject", () => {
  test.each([
    ["close", "worker-closed", (connection) => connection.close()],
    ["terminate", "worker-died", (_, worker) => worker.terminate()],
    ["an exit", "worker-died", (connection) => connection.call("exit").catch(() => {})],
    ["an uncaught error", "worker-died", (connection) => connection.call("crash").catch(() => {})],
  ])("after %s", async (_, code, end) => {
    const worker = new Worker(script, { eval: true });
    const connection = start({}, worker);
    await connection.call("echo", 1);
    const pending = connection.call("endless", null);
    end(connection, worker);
    await expect(pending).rejects.toMatchObject({ code });
    await expect(connection.call("echo", 1)).rejects.toMatchObject({ code });
    expect(connection.closed).toBe(true);
  });

  test.each([
    ["is missing", async () => new Worker(new URL("./missing.js", import.meta.url))],
    ["never serves", async () => new Worker("", { eval: true })],
    [
      "has already exited",
      async () => {
        const worker = new Worker("", { eval: true });
        await once(worker, "exit");
        return worker;
      },
    ],
  ])("if the worker %s", async (_, create) => {
    await expect(start({}, await create()).call("echo", 1)).rejects.toMatchObject({
      code: "worker-not-started",
    });
  });
});

test("a connection keeps a process alive while a call is pending, and no longer", () => {
  const input = `${bundle('export { connect } from "../src/worker/index.ts";', "iife", "library")}
    const start = () => library.connect(new (require("node:worker_threads").Worker)(${JSON.stringify(script)}, { eval: true }));
    start();
    start().call("echo", "answered").then(console.log);`;
  expect(execFileSync(process.execPath, { input, encoding: "utf8", timeout: 120_000 })).toBe("answered\n");
});
