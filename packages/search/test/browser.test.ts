import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { launchChromium, serveFolder, skipWithoutChromium } from "../../../scripts/chromium.js";
import { run } from "../src/index.js";
import { bundle } from "./bundle.js";
import { timeless } from "./graphs.js";
import { runs, searchOf } from "./runs.js";

const PAGE = `<!doctype html><script>
  ${bundle('export { connect } from "../src/worker/index.ts";', "iife", "library")}
  function start(file = "worker.js") {
    const worker = new Worker(file, { type: "module" });
    return { worker, connection: library.connect(worker, { abortGraceMs: 60000 }) };
  }
</script>`;

// Defined in the page, where the functions given to `evaluate` run.
declare const start: (file?: string) => { worker: Worker; connection };

describe.skipIf(skipWithoutChromium())("a Web Worker", () => {
  let page: import("playwright-core").Page;

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "search-"));
    writeFileSync(join(folder, "index.html"), PAGE);
    writeFileSync(join(folder, "worker.js"), bundle('export * from "./handlers.ts";', "esm"));
    const [site, browser] = await Promise.all([serveFolder(folder), launchChromium()]);
    page = await browser.newPage();
    await page.goto(site.url);
    return async () => {
      await Promise.all([browser.close(), site.close()]);
      rmSync(folder, { recursive: true });
    };
  });

  test("gives the same results as plain runs", async () => {
    const setups = fc.sample(runs, 100);
    const results = await page.evaluate((setups) => {
      const { connection } = start();
      return Promise.all(setups.map((setup) => connection.call("search", setup)));
    }, setups);
    expect(results.map(timeless)).toEqual(
      setups.map((setup) => timeless(run(searchOf(setup), setup.limits))),
    );
  });

  test("reports progress, and hears an abort", async () => {
    const result = await page.evaluate(() => {
      const controller = new AbortController();
      return start().connection.call("endless", null, {
        signal: controller.signal,
        onProgress: () => controller.abort(),
      });
    });
    expect(result).toMatchObject({ status: "stopped", reason: { code: "aborted" } });
  });

  test.each(["terminate", "exit", "crash"])("rejects a pending call on %s", async (how) => {
    const code = await page.evaluate(async (how) => {
      const { worker, connection } = start();
      await connection.call("echo", 1);
      const pending = connection.call(how === "terminate" ? "endless" : how);
      if (how === "terminate") worker.terminate();
      return pending.catch((error) => error.code);
    }, how);
    expect(code).toBe("worker-died");
  });

  test("that fails to load rejects its calls", async () => {
    const code = await page.evaluate(() =>
      start("missing.js")
        .connection.call("echo", 1)
        .catch((error) => error.code),
    );
    expect(code).toBe("worker-not-started");
  });
});
