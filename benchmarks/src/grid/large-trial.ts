// The first query on the largest map, in a process of its own. Its argument is the rule for diagonals.
import { createGrid, type Diagonals } from "@puzzles/search/grid";
import { cpuTimed } from "../search/cpu-timed.js";

const SIDE: number = 8192;
const diagonals = process.argv[2] as Diagonals;
const [from, to] = [
  { x: 0, y: 0 },
  { x: SIDE - 1, y: SIDE - 200 },
];

const { value: grid, ms: createMs } = cpuTimed(() => createGrid({ width: SIDE, height: SIDE, diagonals }));
const first = cpuTimed(() => grid.findPath(from, to, { timeLimitMs: 10 }));
const whole = cpuTimed(() => grid.findPath(from, to));
console.log(
  JSON.stringify({
    diagonals,
    "createGrid, CPU ms": Math.round(createMs),
    "first query under 10 ms, ms": Math.round(first.value.stats.ms),
    "its CPU ms": Math.round(first.ms),
    "second query with no limit, CPU ms": Math.round(whole.ms),
    "peak MB": Math.round(process.resourceUsage().maxRSS / 1024),
  }),
);
