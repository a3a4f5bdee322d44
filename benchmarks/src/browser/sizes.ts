import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";

const SINGLE_FILE: URL = new URL("../../../packages/elements/dist/puzzles.js", import.meta.url);

function gzippedKb(script: Buffer): number {
  return gzipSync(script).length / 1000;
}

/** The gzipped script that the demo fetches until a game can be played, and then for its first hint. */
export async function scriptSizes(
  browser: Browser,
  url: string,
  game: string,
): Promise<{ playable: number; solver: number }> {
  const page = await browser.newPage();
  // Without its list of scripts, the demo fetches none ahead of need.
  await page.route("**/manifest.json", (route) => route.fulfill({ json: {} }));
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  const take = async (): Promise<number> =>
    (await Promise.all(scripts.splice(0))).reduce((sum, script) => sum + gzippedKb(script), 0);
  await page.goto(`${url}#/${game}`, { waitUntil: "networkidle" });
  await page.locator("[part=tools]").waitFor();
  const playable = await take();
  await page.keyboard.press("h");
  await page.locator(".hinted").waitFor();
  const solver = await take();
  await page.close();
  return { playable, solver };
}

export function singleFileKb(): number {
  return gzippedKb(readFileSync(SINGLE_FILE));
}
