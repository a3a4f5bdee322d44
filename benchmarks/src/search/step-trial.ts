// How long steps of 4 ms take, on a search that grows to the default limit of states.
import { algorithms, createStepper } from "@puzzles/search";
import { percentile } from "../measure.js";
import { problemOf, type Space } from "./contestants.js";
import { stringSpace } from "./fifteen.js";
import { gridSpace } from "./grid.js";

const { side, tiles } = JSON.parse(process.argv[2]!);
const space: Space<unknown> = side ? gridSpace(side) : stringSpace(tiles);
const stepper = createStepper(algorithms.astar(problemOf(space), { heuristic: space.estimate }));
const times: number[] = [];
for (let result: unknown; !result; ) {
  const began = performance.now();
  result = stepper.step({ ms: 4 });
  times.push(performance.now() - began);
}
console.log(
  JSON.stringify({
    states: stepper.progress.stored,
    steps: times.length,
    "99th percentile ms": percentile(times, 0.99).toFixed(1),
    "longest ms": percentile(times, 1).toFixed(1),
  }),
);
