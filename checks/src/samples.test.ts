import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { transformSync } from "esbuild";
import type { Browser } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchChromium, type Site, serveFolder, skipWithoutChromium } from "../../scripts/chromium.js";
import { visit } from "../support/browser.js";
import { examples, promisedOutput, samples } from "../support/samples.js";
import { sh } from "../support/shell.js";
import { root } from "../support/workspace.js";

// Inside this package, so that the samples import the built packages as a user would.
const folder = join(root, "checks/.samples");
const inPlace = (place) => samples.filter((sample) => sample.place === place);
const pageOf = ({ file }) => file.replace(/\.\w+$/, ".html");

function write(file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

beforeAll(() => {
  rmSync(folder, { recursive: true, force: true });
  for (const { file, code, language, place } of samples) {
    write(file, code);
    if (language === "ts" && place !== "browser")
      write(file.replace(/ts$/, "js"), transformSync(code, { loader: "ts" }).code);
  }
});

test("the functions that people start with have examples, which say what they print", () => {
  expect(examples.filter((example) => promisedOutput(example).length > 0).length).toBeGreaterThanOrEqual(20);
});

test("every sample type-checks", async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "nodenext",
    jsx: "react-jsx",
    types: ["node"],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["**/*.ts", "**/*.tsx"] }));
  expect(await sh(folder, "node", join(root, "node_modules/typescript/bin/tsc"))).toBe("");
});

test.each(inPlace("node"))("$page, line $line, prints what it says", async (sample) => {
  const output = await sh(
    join(folder, dirname(sample.file)),
    "node",
    basename(sample.file).replace(/ts$/, "js"),
  );
  const promised = promisedOutput(sample);
  expect(
    output.split("\n").filter((line) => promised.includes(line)),
    output,
  ).toEqual(promised);
});

test.each(inPlace("shell"))("$page, line $line, runs in a shell", async ({ file, code }) => {
  const script = `PATH="${join(root, "checks/node_modules/.bin")}:$PATH"; exec </dev/null\n${code}`;
  await expect(sh(join(folder, dirname(file)), "bash", "-ec", script)).resolves.toBeTypeOf("string");
});

describe.skipIf(skipWithoutChromium())("in a browser", () => {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    for (const sample of inPlace("browser").filter(({ language }) => language !== "html")) {
      write(
        pageOf(sample),
        `<!doctype html><body><script type="module" src="./${basename(sample.file)}"></script>`,
      );
    }
    const input = inPlace("browser").map((sample) => join(folder, pageOf(sample)));
    await build({ root: folder, configFile: false, logLevel: "error", build: { rollupOptions: { input } } });
    browser = await launchChromium();
    site = await serveFolder(join(folder, "dist"));
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each(inPlace("browser"))("$page, line $line, runs", async (sample) => {
    const { page, logs, errors } = await visit(browser, site.url + pageOf(sample));
    await page.waitForLoadState("networkidle");
    await expect
      .poll(() => logs, { timeout: 60_000 })
      .toEqual(expect.arrayContaining(promisedOutput(sample)));
    for (const game of await page.locator("color-fill-game, cogito-game").all()) {
      await game.getByRole("button").first().waitFor();
    }
    expect(errors).toEqual([]);
    await page.close();
  });
});
