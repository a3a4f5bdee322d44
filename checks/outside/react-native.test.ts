// React Native's build: Metro bundles the packed packages, and Hermes compiles the bundle.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { sh } from "../support/shell.js";
import { libraries } from "../support/workspace.js";

/** The newest releases of these that still run on Node 20. */
const TOOLS = [
  "metro@0.83.3",
  "@react-native/babel-preset@0.83.0",
  "@babel/runtime@7",
  "hermes-compiler@260318099.0.9",
];
const HERMESC = { linux: "linux64-bin/hermesc", darwin: "osx-bin/hermesc", win32: "win64-bin/hermesc.exe" };

const APP = `
import * as cogito from "@puzzles/cogito-core/session";
import * as colorfill from "@puzzles/colorfill-core/session";
import { createSolver } from "@puzzles/colorfill-core/worker";
import { definePuzzle } from "@puzzles/kit";

const countdown = definePuzzle({ name: "countdown", deal: () => 3, moves: () => ["down"], play: (n) => n - 1, isWon: (n) => n === 0 });

async function main() {
  const sessions = [
    colorfill.createSession({ size: [6, 6], seed: 1 }, { solver: createSolver() }),
    cogito.createSession({ size: [3, 3], seed: 1 }),
    countdown.createSession(),
  ];
  for (const session of sessions) {
    for (const move of (await session.hint()).plan) session.play(move);
    console.log(session.getSnapshot().game.status);
  }
}
main();`;

const BUILD = `
const Metro = require("metro");
Metro.loadConfig().then((config) => {
  config.resolver.unstable_conditionNames = ["react-native"];
  config.resolver.useWatchman = false;
  config.maxWorkers = 1;
  config.cacheStores = [];
  return Metro.runBuild(config, { entry: "app.js", out: "bundle.js", platform: "android", minify: false });
});`;

/** React Native's `setImmediate` is a microtask, and it has no workers and no WebAssembly. */
const RUN = `
const setImmediate = (task) => queueMicrotask(task);
const globals = { console, setTimeout, clearTimeout, setImmediate, queueMicrotask, performance, AbortController };
require("node:vm").runInNewContext("delete globalThis.WebAssembly;" + require("node:fs").readFileSync("bundle.js", "utf8"), globals);`;

const folder = mkdtempSync(join(tmpdir(), "puzzles-native-"));
afterAll(() => rmSync(folder, { recursive: true }));

beforeAll(async () => {
  for (const library of libraries) await sh(library.folder, "pnpm", "pack", "--pack-destination", folder);
  const tarballs = readdirSync(folder).map((name) => `./${name}`);
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  writeFileSync(join(folder, "babel.config.json"), '{ "presets": ["module:@react-native/babel-preset"] }');
  writeFileSync(join(folder, "app.js"), APP);
  writeFileSync(join(folder, "build.cjs"), BUILD);
  await sh(folder, "npm", "install", "--no-audit", ...tarballs, ...TOOLS);
  await sh(folder, "node", "build.cjs");
}, 900_000);

test("Hermes compiles the bundle of a session", async () => {
  const hermesc = join(folder, "node_modules/hermes-compiler/hermesc", HERMESC[process.platform]);
  await sh(folder, hermesc, "-w", "-emit-binary", "-out", "bundle.hbc", "bundle.js");
  expect(readFileSync(join(folder, "bundle.hbc")).length).toBeGreaterThan(100_000);
});

test("the bundle plays its games to the end with only React Native's globals", async () => {
  expect(await sh(folder, "node", "-e", RUN)).toBe("won\nwon\nwon\n");
});
