import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import { button, eventually, newPage, textOf } from "../../../scripts/browser-suite.ts";
import { serveFolder, skipWithoutChromium } from "../../../scripts/chromium.ts";

const root = fileURLToPath(new URL("consumer", import.meta.url));
const config = { root, configFile: false, logLevel: "error" } as const;

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "puzzles-elements-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function serve(folder: string) {
  const site = await serveFolder(folder);
  onTestFinished(site.close);
  return site.url;
}

const BUNDLERS = {
  async "Vite's dev server"() {
    // Pre-bundled, as they are when they come from a registry.
    const optimizeDeps = { include: ["@puzzles/elements/color-fill", "@puzzles/elements/cogito"] };
    const server = await vite.createServer({
      ...config,
      optimizeDeps,
      cacheDir: temporaryFolder(),
      server: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(() => server.close());
    return (await server.listen()).resolvedUrls!.local[0]!;
  },
  async "Vite's build"() {
    const outDir = temporaryFolder();
    await vite.build({
      ...config,
      build: { outDir, emptyOutDir: false, minify: false, reportCompressedSize: false },
    });
    return serve(outDir);
  },
  async "esbuild, which knows nothing of workers"() {
    const outdir = temporaryFolder();
    await esbuild.build({
      entryPoints: [join(root, "main.js")],
      outdir,
      bundle: true,
      splitting: true,
      format: "esm",
      logLevel: "error",
    });
    copyFileSync(join(root, "index.html"), join(outdir, "index.html"));
    return serve(outdir);
  },
};

describe.skipIf(skipWithoutChromium())("in React and Vue", () => {
  test.each(Object.entries(BUNDLERS))(
    "both games play, with hints from workers, through %s",
    async (_, start) => {
      const url = await start();
      const page = await newPage();
      await page.goto(url);
      for (const [app, hint] of [
        ["#react", "Tipp"],
        ["#vue", "Hint"],
      ] as const) {
        for (const count of [1, 2]) {
          await button(page, hint).click();
          await page.locator(`${app} .hinted`).click();
          await eventually(() => textOf(page, `${app} output`)).toBe(`${count} moves`);
        }
      }
      expect(await textOf(page, "[part=level]")).toBe("14");
      expect(page.workers()).toHaveLength(2);
    },
  );
});

test.skipIf(skipWithoutChromium())(
  "offline, the panels still open, and say that the solver is missing",
  async () => {
    const url = await BUNDLERS["esbuild, which knows nothing of workers"]();
    const page = await newPage();
    await page.goto(url);
    await button(page, "Settings").waitFor();
    await page.context().setOffline(true);
    await button(page, "Settings").click();
    await page.getByRole("dialog", { name: "Settings" }).waitFor();
    await page.evaluate(() => {
      Object.assign(document.querySelector("color-fill-game")!, { board: "RG" }).play("G");
      const lock = { level: undefined, board: ".#/..", goal: "#./.." };
      Object.assign(document.querySelector("cogito-game")!, lock).play("L1");
    });
    for (const app of ["#react", "#vue"])
      await eventually(() => textOf(page, `${app} [part~=result]`)).toContain("The solver could not run");
  },
);

test.each([
  ["module", 'import { cogitoMessages } from "@puzzles/elements"; console.log(cogitoMessages.title)'],
  ["commonjs", 'console.log(require("@puzzles/elements").cogitoMessages.title)'],
])("a server can import the elements as %s", (type, code) => {
  const printed = execFileSync(process.execPath, [`--input-type=${type}`, "-e", code], {
    cwd: root,
    encoding: "utf8",
  });
  expect(printed).toBe("Cogito\n");
});
