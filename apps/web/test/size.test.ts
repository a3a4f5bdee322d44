import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { element, visit } from "./app.js";

describe.skipIf(skipWithoutChromium())("a game is playable after under 75 kB of gzipped script", () => {
  test.each(["colorfill", "cogito"])("%s", async (name) => {
    const page = await visit("#/nowhere");
    // Without its list of scripts, the demo fetches none ahead of need.
    await page.route("**/manifest.json", (route) => route.fulfill({ json: {} }));
    await page.evaluate((name) => history.replaceState(null, "", `#/${name}`), name);
    await page.reload();
    await element(page).locator(".tools").waitFor();
    const urls = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((entry) => entry.name),
    );
    const scripts = await Promise.all(
      urls.filter((url) => url.endsWith(".js")).map(async (url) => (await page.request.get(url)).body()),
    );
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThan(75_000);
  });
});
