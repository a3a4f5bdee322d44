import { copyFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchChromium, serveFolder, skipWithoutChromium } from "../../scripts/chromium.js";
import { visit } from "../support/browser.js";
import { expectCommandToWork } from "../support/installed-command.js";
import { sh } from "../support/shell.js";
import { libraries, published, readJson, root } from "../support/workspace.js";

const folder = mkdtempSync(join(tmpdir(), "puzzles-consumer-"));
const tool = (name) => join(root, "checks/node_modules/.bin", name);
const tarballOf = ({ name, version }) => join(folder, `${name.slice(1).replace("/", "-")}-${version}.tgz`);

beforeAll(async () => {
  const tools = {
    ...readJson(root, "package.json").devDependencies,
    ...readJson(root, "checks/package.json").devDependencies,
  };
  const wanted = [
    "typescript",
    "vite",
    "react",
    "react-dom",
    "@types/react",
    "@types/react-dom",
    "@types/node",
  ];
  for (const each of published) await sh(each.folder, "pnpm", "pack", "--pack-destination", folder);
  cpSync(join(root, "checks/install/consumer"), folder, { recursive: true });
  copyFileSync(join(folder, "games.mts"), join(folder, "games.cts"));
  copyFileSync(join(folder, "jugs.mts"), join(folder, "jugs.cts"));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const tarballs = published.map(({ manifest }) => tarballOf(manifest));
  await sh(
    folder,
    "npm",
    "install",
    "--no-audit",
    ...tarballs,
    ...wanted.map((name) => `${name}@${tools[name]}`),
    ...[
      "vite-6@npm:vite@6",
      "vite-7@npm:vite@7",
      "jest@30",
      "jest-environment-jsdom@30",
      "jsdom@26",
      "deno@2",
    ],
  );
}, 900_000);
afterAll(() => rmSync(folder, { recursive: true }));

test.each(published)("publint passes $manifest.name", async ({ manifest }) => {
  expect(await sh(folder, tool("publint"), "run", tarballOf(manifest), "--strict")).not.toMatch(
    /Errors|Warnings/,
  );
});

test.each(published)("the types of $manifest.name are right in every resolution", async (each) => {
  const verdict = libraries.includes(each) ? "No problems found" : "does not contain types";
  expect(await sh(folder, tool("attw"), tarballOf(each.manifest), "--no-definitely-typed")).toContain(
    verdict,
  );
});

test.each([
  ["cli/dist/THIRD-PARTY-LICENSES.md", "## commander - "],
  ["cli/dist/web/THIRD-PARTY-LICENSES.md", "## @observablehq/plot - "],
  ["cli/dist/web/THIRD-PARTY-LICENSES.md", "SIL OPEN FONT LICENSE"],
  ["elements/dist/THIRD-PARTY-LICENSES.md", "## lit-html - "],
  ["elements/dist/puzzles.js", "## lit-html - "],
  ["kit/dist/THIRD-PARTY-LICENSES.md", "## @exodus/bytes - "],
])("the tarballs hold the licence notices in %s", (file, notice) => {
  expect(readFileSync(join(folder, "node_modules/@puzzles", file), "utf8")).toContain(notice);
});

test("a consumer type-checks under bundler resolution", async () => {
  const flags = [
    "--strict",
    "--noEmit",
    "--module",
    "preserve",
    "--moduleResolution",
    "bundler",
    "--jsx",
    "react-jsx",
  ];
  expect(await sh(folder, "npx", "tsc", ...flags, "games.mts", "jugs.mts", "app.tsx")).toBe("");
});

test.each([
  ["ESM", "mts", "mjs"],
  ["CommonJS", "cts", "cjs"],
])("a consumer in %s type-checks under node16, and runs", async (_, source, built) => {
  await sh(folder, "npx", "tsc", "--strict", "--module", "node16", `games.${source}`, `jugs.${source}`);
  expect(await sh(folder, "node", `jugs.${built}`)).toBe("6 true\n");
  expect(JSON.parse(await sh(folder, "node", `games.${built}`))).toEqual({
    flood: ["wasm won", "wasm won"],
    cogito: ["solved", "won"],
    boards: [1, 1],
    sessions: ["won", "won"],
    path: 4,
    error: true,
    element: "Hint",
  });
});

describe("a puzzle of one's own", () => {
  const own = join(folder, "own");
  const shell = (script) =>
    sh(own, "bash", "-eo", "pipefail", "-c", `PATH=${folder}/node_modules/.bin:$PATH; ${script}`);
  const records = async (script) =>
    (await shell(script))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  beforeAll(async () => {
    cpSync(join(root, "checks/install/own"), own, { recursive: true });
    await shell("tsc --strict --noUncheckedIndexedAccess --module node16 --target es2022 --types node *.mts");
  });

  test("gets every feature of the library", async () => {
    const help = { hints: 1, undos: 1, restarts: 0 };
    const tour = { par: 3, undo: 1, ending: "won", help, replayed: "won", solved: true, lengths: [2, 2] };
    expect(await records("node features.mjs")).toEqual([
      { tours: [tour, tour], typed: [4, "boolean", "heavy", "custom", "lit"], worker: [true, true] },
    ]);
  });

  test.each([
    ["./lights.mjs", "side", [3, 4]],
    ["./coins.mjs", "purse", ["light", "heavy"]],
  ])("%s takes a game's place in the command", async (module, setting, values) => {
    await shell(
      `puzzles ${module} new --${setting} ${values[1]} --target-par 2 --count 3 --seed 1 > boards.jsonl`,
    );
    const results = await records(`puzzles ${module} solve boards.jsonl --json --jobs 2`);
    expect(results).toMatchObject(Array(3).fill({ status: "solved", length: 2, optimal: true }));

    await shell(`head -1 boards.jsonl > board.json; rm -f game.json`);
    await shell(
      `printf '%s\\n' '${results[0].moves.join("' '")}' | puzzles ${module} --resume board.json --save game.json`,
    );
    expect(await records(`puzzles ${module} replay game.json --json`)).toMatchObject([
      { status: "won", moveCount: 2 },
    ]);

    const axis = values.map((value) => `--${setting} ${value}`).join(" ");
    const rows = await records(
      `puzzles ${module} compare ${axis} --target-par 2 --count 1 --search_method astar --search_method bfs --json`,
    );
    expect(rows.map((row) => [row[setting], row.method, row.length])).toEqual(
      values.flatMap((value) => [
        [value, "astar", 2],
        [value, "bfs", 2],
      ]),
    );
  });
});

test("Deno exits although solvers are left idle", async () => {
  const printed = await sh(folder, "timeout", "150", "npx", "deno", "run", "--allow-all", "games.mts");
  expect(JSON.parse(printed)).toMatchObject({ flood: ["wasm won", "wasm won"], cogito: ["solved", "won"] });
});

test("the CommonJS builds work beside a blank jsdom document", async () => {
  const script = `globalThis.document = new (require("jsdom").JSDOM)().window.document; require("./jsdom.cjs")().then(console.log)`;
  expect(await sh(folder, "node", "-e", script)).toBe("é🟥 é🟥 string string é🟥 é🟥 string string\n");
});

test("and under Jest's jsdom, which has no TextDecoder", async () => {
  const config = { testEnvironment: "jsdom", testMatch: ["**/*.jest.cjs"], transform: {} };
  const report = await sh(folder, "npx", "jest", "--json", "--config", JSON.stringify(config));
  expect(JSON.parse(report)).toMatchObject({ numPassedTests: 1, success: true });
});

test("the installed command solves a board and serves the demo", () => expectCommandToWork(folder));

describe.skipIf(skipWithoutChromium())("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function expectElementsToHint(page) {
    for (const tag of ["color-fill-game", "cogito-game"]) {
      const game = page.locator(tag);
      const hinted = game.evaluate((element) => element.hint());
      expect(await hinted).toBeTypeOf("string");
    }
  }

  async function expectAppToWork(url) {
    const { page, errors } = await visit(browser, url);
    const app = page.locator("main");
    while ((await app.locator("title").textContent()) === "playing") {
      await app.getByRole("button", { name: "Advise" }).click();
      const advice = await app.getByText(/^wasm says/).textContent();
      await app.getByRole("button", { name: advice.at(-1), exact: true }).click();
    }
    expect(await app.locator("title").textContent()).toBe("won");
    await expectElementsToHint(page);
    // A worker that fails to start is terminated, and the solver goes on without it.
    expect(page.workers()).toHaveLength(3);
    expect(errors).toEqual([]);
    await page.close();
  }

  test("an app built by Vite runs its workers and WebAssembly", async () => {
    await sh(folder, "node", "node_modules/vite/bin/vite.js", "build");
    const site = await serveFolder(join(folder, "dist"));
    await expectAppToWork(site.url).finally(site.close);
  });

  // The line that the manual gives for Vite 6 and 7.
  const optimizeDeps = { exclude: ["@puzzles/colorfill-core", "@puzzles/cogito-core"] };

  test.each([
    ["vite", {}],
    ["vite-7", { optimizeDeps }],
    ["vite-6", { optimizeDeps }],
  ])("so does the same app under the development server of %s", async (name, config) => {
    const vite = await import(pathToFileURL(join(folder, "node_modules", name, "dist/node/index.js")).href);
    const server = await vite.createServer({
      ...config,
      root: folder,
      cacheDir: `node_modules/.${name}`,
      esbuild: { jsx: "automatic" },
      logLevel: "error",
      server: { host: "127.0.0.1" },
    });
    await server.listen();
    await expectAppToWork(server.resolvedUrls.local[0]).finally(() => server.close());
  });

  test("a plain page needs one script tag", async () => {
    const site = await serveFolder(folder);
    const { page, errors } = await visit(browser, `${site.url}plain.html`);
    await expectElementsToHint(page).finally(site.close);
    expect(page.workers()).toHaveLength(2);
    expect(errors).toEqual([]);
  });
});
