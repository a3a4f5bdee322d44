import { describe, expect, test } from "vitest";
import { button, eventually, textOf } from "../../../scripts/browser-suite.ts";
import { skipWithoutChromium } from "../../../scripts/chromium.ts";
import { followHintsByKey, go, visit } from "./app.js";

describe.skipIf(skipWithoutChromium())("without a network", () => {
  test("every page works, once the demo has loaded", async () => {
    const page = await visit("#/colorfill?size=4x4&seed=1");
    await eventually(() =>
      page.evaluate(() => {
        const links = [...document.querySelectorAll<HTMLLinkElement>("link[rel=modulepreload]")];
        const isFetched = ({ href }: HTMLLinkElement) => performance.getEntriesByName(href).length > 0;
        return links.some(({ href }) => href.includes("compare")) && links.every(isFetched);
      }),
    ).toBe(true);
    await page.context().setOffline(true);
    // A worker's file is refused, and the solver goes on in the page.
    page.removeAllListeners("console");

    await followHintsByKey(page);
    expect(await textOf(page, "[role=dialog] h2")).toMatch(/^You won/);
    for (const [hash, sign] of [
      ["#/", ".menu"],
      ["#/cogito", "[part=tools]"],
      ["#/cogito/watch?size=3x3&shuffles=2", ".moves li"],
      ["#/colorfill/compare?size=4x4", "text=6 of 6"],
      ["#/paths", ".editor"],
      ["#/cogito/open", "textarea"],
    ]) {
      await go(page, hash!);
      await page.locator(sign!).first().waitFor();
    }
    await page.getByLabel("Board, save or link").fill("BA\nCD\n\nObjective\nAB\nCD");
    await button(page, "Open").click();
    await button(page, "Hint").waitFor();
  });

  test("a page that is not downloaded says so, and opens once the network is back", async () => {
    const page = await visit("");
    page.removeAllListeners("console");
    await page.route("**/manifest.json", (route) => route.abort());
    await page.reload();
    await page.locator(".menu").waitFor();
    await page.context().setOffline(true);
    await go(page, "#/cogito/open");
    expect(await textOf(page, "[role=alert] .error")).toContain("offline");
    await page.context().setOffline(false);
    await button(page, "Try again").click();
    await page.locator("textarea").waitFor();
  });
});
