import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { describeMachine, geometricMean, printTable, userPath } from "../measure.js";
import type { MapOutcome } from "./map-trial.js";
import { readMap } from "./maps.js";
import { timeMud } from "./mud.js";
import { eightWays, fourWays } from "./path-finders.js";

type Row = Record<string, string | number>;

const USAGE: string = `Usage: grid [maps|mud|large]... [--maps FOLDER] [--peer MODULE]
FOLDER holds Moving AI maps, each NAME.map with its NAME.map.scen.
MODULE exports handWritten({ width, height, open }), which gives (x, y, goalX, goalY) => the least cost.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { maps: { type: "string" }, peer: { type: "string" } },
});

function pathOf(flag: keyof typeof values): string {
  const path = values[flag];
  if (!path) throw new Error(USAGE);
  return userPath(path);
}

function mapFiles(): string[] {
  return readdirSync(pathOf("maps")).flatMap((name) =>
    name.endsWith(".map") ? join(pathOf("maps"), name) : [],
  );
}

function inFreshProcess<T>(file: string, ...args: string[]): T {
  const script = fileURLToPath(new URL(file, import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, script, ...args], { encoding: "utf8" }),
  );
}

function maps(): Row[] {
  const files = mapFiles();
  const time = (finder: string): MapOutcome[] => inFreshProcess("./map-trial.ts", finder, ...files);
  const peer = time(pathOf("peer"));
  let expected = files.flatMap((file) => readMap(file).queries.map((query) => query[4]));

  function row(finder: string, outcomes: MapOutcome[]): Row {
    const costs = outcomes.flatMap(({ value }) => value);
    // Nobody has published the lengths in four directions, so there the peer is compared with the grid.
    if (finder === Object.keys(fourWays)[0]) expected = costs;
    // The files round a length to six digits or to two decimals.
    const wrong = costs.filter((cost, query) => !(Math.abs(cost - expected[query]!) < 0.006)).length;
    if (wrong && /^(astar|grid)/.test(finder)) throw new Error(`${finder} gave ${wrong} wrong lengths.`);
    const ratios = outcomes.map(({ ms }, map) => ms / peer[map]!.ms);
    return {
      "path finder": finder,
      ...Object.fromEntries(files.map((file, map) => [basename(file), ratios[map]!.toPrecision(3)])),
      "geometric mean": geometricMean(ratios).toPrecision(3),
      "CPU ms": Math.round(outcomes.reduce((sum, { ms }) => sum + ms, 0)),
      "other lengths": wrong,
    };
  }

  const finders = Object.keys({ ...eightWays, ...fourWays });
  return [row("hand-written", peer), ...finders.map((finder) => row(finder, time(finder)))];
}

function mud(): Row[] {
  return mapFiles().map((file) => {
    const { plainMs, muddyMs } = timeMud(readMap(file));
    return {
      map: basename(file),
      "plain, CPU ms": Math.round(plainMs),
      "with mud, CPU ms": Math.round(muddyMs),
      ratio: (muddyMs / plainMs).toFixed(2),
    };
  });
}

function large(): Row[] {
  return ["never", "clear"].map((diagonals) => inFreshProcess<Row>("./large-trial.ts", diagonals));
}

const PARTS: Readonly<Record<string, () => Row[]>> = { maps, mud, large };

try {
  const names = positionals.length ? positionals : Object.keys(PARTS);
  if (!names.every((name) => Object.hasOwn(PARTS, name))) throw new Error(USAGE);
  for (const name of names) {
    const rows = PARTS[name]!();
    console.log(`${name}, on ${describeMachine()}\n`);
    printTable(Object.keys(rows[0]!), rows.map(Object.values));
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
