// Usage: pnpm --filter @puzzles/benchmarks browser [size] [solve] [move]
import { fileURLToPath } from "node:url";
import { launchChromium, serveFolder } from "../../../scripts/chromium.js";
import { describeMachine, printTable } from "../measure.js";
import { scenarios } from "./scenarios.js";
import { scriptSizes, singleFileKb } from "./sizes.js";
import { traceTasks } from "./tasks.js";

const PARTS: readonly string[] = ["size", "solve", "move"];
const LONG_TASK_MS: number = 100;

const asked: string[] = process.argv.slice(2);
if (asked.some((part) => !PARTS.includes(part))) throw new Error(`The parts are ${PARTS.join(", ")}.`);
const parts: readonly string[] = asked.length > 0 ? asked : PARTS;

const site = await serveFolder(fileURLToPath(new URL("../../../apps/web/dist", import.meta.url)));
const browser = await launchChromium();
console.log(`${describeMachine()}, Chromium ${browser.version()} without a GPU\n`);

async function printSizes(): Promise<void> {
  const rows: string[][] = [];
  for (const game of ["colorfill", "cogito"]) {
    const { playable, solver } = await scriptSizes(browser, site.url, game);
    rows.push([`the demo's ${game}`, playable.toFixed(1), solver.toFixed(1)]);
  }
  printTable(
    ["Gzipped script", "Until playable, kB", "For the first hint, kB"],
    [...rows, ["puzzles.js", singleFileKb().toFixed(1), "0"]],
  );
}

async function printTasks(part: string): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const { name, prepare } of scenarios.filter((scenario) => scenario.part === part)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const { count, longestMs, longestCpuMs } = await traceTasks(browser, page, await prepare(page, site.url));
    await page.close();
    rows.push([name, count, longestMs.toFixed(0), longestCpuMs.toFixed(0)]);
    // Wall time also counts the wait for a core, which is the machine's doing and not the page's.
    if (longestCpuMs > LONG_TASK_MS) process.exitCode = 1;
  }
  printTable(
    [part === "solve" ? "Solving" : "Moving on", "Main-thread tasks", "Longest, ms", "Longest CPU, ms"],
    rows,
  );
}

try {
  for (const part of parts) await (part === "size" ? printSizes() : printTasks(part));
  if (process.exitCode) console.log(`A task took over ${LONG_TASK_MS} ms of CPU time.`);
} finally {
  await browser.close();
  await site.close();
}
