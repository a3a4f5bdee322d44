import { parseArgs } from "node:util";
import { describeMachine, printTable, userPath } from "../measure.js";
import { parts } from "./parts.js";

const USAGE: string = `Usage: search [${Object.keys(parts).join("|")}]... [--korf FILE] [--spaces MODULE]
FILE holds Korf's 100 fifteen puzzles, one a line: the number, the 16 tiles, the shortest length.
MODULE exports the spaces sokoban, dials and cart, and the hand-written searches sparseBfs, denseBfs and dijkstra.`;

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { korf: { type: "string" }, spaces: { type: "string" } },
  });
  const names = positionals.length ? positionals : Object.keys(parts);
  if (!names.every((name) => Object.hasOwn(parts, name))) throw new Error(USAGE);
  const pathOf = (flag: keyof typeof values): string => {
    const path = values[flag];
    if (!path) throw new Error(USAGE);
    return userPath(path);
  };
  for (const name of names) {
    const rows = parts[name]!(pathOf);
    console.log(`${name}, on ${describeMachine()}\n`);
    printTable(Object.keys(rows[0]!), rows.map(Object.values));
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
