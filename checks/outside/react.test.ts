import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium, serveFolder, skipWithoutChromium } from "../../scripts/chromium.js";
import { visit } from "../support/browser.js";
import { samples } from "../support/samples.js";
import { sh } from "../support/shell.js";
import { root } from "../support/workspace.js";

// Inside this package, so that the samples import the built packages as a user would.
const folder = join(root, "checks/node_modules/.react-check");

const APP = `
  import { StrictMode } from "react";
  import { Flood } from "./flood";
  import { Lock } from "./lock";
  const app = <StrictMode><Flood /><Lock /></StrictMode>;`;
const FILES = {
  "server.tsx": `${APP}
    import { renderToString } from "react-dom/server";
    console.log(renderToString(app));`,
  // The element is defined well before React takes over, as it is on a slow connection.
  "client.tsx": `${APP}
    import { hydrateRoot } from "react-dom/client";
    document.addEventListener("puzzle-start", ({ detail }) => console.log(detail.game.board.length + " rows"));
    setTimeout(() => hydrateRoot(document.querySelector("main"), app), 50);`,
};

test.skipIf(skipWithoutChromium())(
  "the manual's React samples render on a server and hydrate under StrictMode",
  async () => {
    mkdirSync(folder, { recursive: true });
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const { page, file, code } of samples)
      if (page === "docs/react-and-vue.md") writeFileSync(join(folder, file.split("/").at(-1)!), code);
    for (const [name, code] of Object.entries(FILES)) writeFileSync(join(folder, name), code);
    const bundling = {
      absWorkingDir: folder,
      bundle: true,
      format: "esm",
      jsx: "automatic",
      logLevel: "error",
    } as const;
    await build({ ...bundling, entryPoints: ["server.tsx"], outfile: "server.mjs", packages: "external" });
    // React's development build, in which StrictMode runs effects twice and a mismatch is reported.
    const define = { "process.env.NODE_ENV": '"development"' };
    await build({ ...bundling, entryPoints: ["client.tsx"], outdir: "site", splitting: true, define });

    const markup = (await sh(folder, "node", "server.mjs")).trim();
    const board = /<pre>([YBGR\n]{41})<\/pre>/.exec(markup)![1];
    const html = `<!doctype html><main>${markup}</main><script type="module" src="client.js"></script>`;
    writeFileSync(join(folder, "site/index.html"), html);
    const [browser, site] = await Promise.all([launchChromium(), serveFolder(join(folder, "site"))]);
    onTestFinished(async () => void (await Promise.all([browser.close(), site.close()])));
    const { page, logs, errors } = await visit(browser, site.url);

    await page.getByRole("button", { name: "Row 4 left" }).click();
    await page.getByText("Presses: 1").waitFor();
    expect(await page.locator("pre").textContent()).toBe(board);
    await page.locator("main > button", { hasText: "Hint" }).click();
    const move = (await page.getByText(/^Try \w$/).textContent())!.at(-1)!;
    await page.getByRole("button", { name: move, exact: true }).click();
    expect((await page.locator("pre").textContent())![0]).toBe(move);
    expect({ logs, errors }).toEqual({ logs: ["4 rows"], errors: [] });
  },
);
