// One path finder on every map, in a process of its own. Its arguments are its name or file, and the maps' files.
import { pathToFileURL } from "node:url";
import { cpuTimed } from "../search/cpu-timed.js";
import { readMap } from "./maps.js";
import { eightWays, fourWays, type PathFinder } from "./path-finders.js";

/** The costs found on one map, and the CPU time of the set-up and all the queries. */
export interface MapOutcome {
  value: number[];
  ms: number;
}

const [name, ...files] = process.argv.slice(2) as [string, ...string[]];
const finder: PathFinder =
  eightWays[name] ?? fourWays[name] ?? (await import(pathToFileURL(name).href)).handWritten;

const outcomes: MapOutcome[] = files.map(readMap).map((map) =>
  cpuTimed(() => {
    const find = finder(map);
    return map.queries.map(([x, y, goalX, goalY]) => find(x, y, goalX, goalY));
  }),
);
console.log(JSON.stringify(outcomes));
