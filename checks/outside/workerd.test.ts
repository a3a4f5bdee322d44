// Cloudflare Workers' runtime. `workerd test` runs a worker's `test` handler, and opens no socket.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deal } from "@puzzles/colorfill-core/solver";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { sh } from "../support/shell.js";
import { root } from "../support/workspace.js";

const workerd: string = createRequire(import.meta.url)("workerd").default;
/** The first date with which a worker may compile WebAssembly while it loads. */
const COMPATIBILITY_DATE = "2025-06-01";
/** Without the kernel, this board gets a longer par. */
const DEALING = { size: [19, 19], colors: 6, seed: 1, difficulty: "perfect" } as const;

const PROGRAMS = {
  deal: `
    import { deal } from "@puzzles/colorfill-core/solver";
    const dealGame = deal;`,
  createSession: `
    import { createSession } from "@puzzles/colorfill-core/session";
    async function dealGame(options) {
      const session = createSession(options);
      await session.ready;
      return session.getSnapshot().game;
    }`,
  createSolver: `
    import { createSolver } from "@puzzles/colorfill-core/worker";
    const dealGame = (options) => createSolver().deal(options);`,
};

const BUILDS = {
  "one file, as wrangler makes it": { conditions: ["workerd", "worker", "browser"], keepNames: true },
  "one minified file, with no conditions": { minify: true },
  "modules, where a dynamic import is a real one": { splitting: true },
};

async function dealInWorkerd(program: string, options: object) {
  const folder = mkdtempSync(join(tmpdir(), "workerd-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const contents = `${program}
    export default { test: async () => console.log(JSON.stringify((await dealGame(${JSON.stringify(DEALING)})).setup)) };`;
  await build({
    stdin: { contents, resolveDir: join(root, "checks") },
    bundle: true,
    logLevel: "error",
    format: "esm",
    outdir: folder,
    ...options,
  });
  const modules = [...new Set(["stdin.js", ...readdirSync(folder)])].map(
    (name) => `(name = "${name}", esModule = embed "${name}")`,
  );
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const worker :Workerd.Worker = (modules = [${modules}], compatibilityDate = "${COMPATIBILITY_DATE}");
    const config :Workerd.Config = (services = [(name = "main", worker = .worker)]);`,
  );
  return JSON.parse(await sh(folder, workerd, "test", "config.capnp"));
}

describe.each(Object.entries(BUILDS))("in workerd, built as %s", (_, options) => {
  test.each(Object.entries(PROGRAMS))("%s gives the par that Node gives", async (_, program) => {
    expect(await dealInWorkerd(program, options)).toEqual(deal(DEALING).setup);
  });
});
