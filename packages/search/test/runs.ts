import fc from "fast-check";
import * as library from "../src/index.js";
import { type AlgorithmName, algorithms } from "../src/index.js";
import { informedGraphs, problemOf, tableHeuristic } from "./graphs.js";

export const names = Object.keys(algorithms) as AlgorithmName[];

/** The blocking form of each algorithm, by name. */
export const blocking = { ...library };

const sometimes = <T>(values: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), values);

/** Any algorithm on any graph, with any options and limits of work, as plain data. */
export const runs = fc.record({
  name: fc.constantFrom(...names),
  informed: informedGraphs,
  heuristic: fc.constantFrom("none", "admissible", "wild"),
  options: fc.record({
    maxCost: sometimes(fc.constantFrom(0, 0.3, 1, 2, 3.5, 8)),
    maxDepth: sometimes(fc.nat(4)),
    width: sometimes(fc.integer({ min: 1, max: 3 })),
    weight: sometimes(fc.constantFrom(1, 1.5, 3, 50)),
    tableSize: sometimes(fc.constantFrom(1, 3, 100)),
  }),
  limits: fc.record({ maxExpanded: sometimes(fc.nat(12)), maxStored: sometimes(fc.nat(12)) }),
});

export type Run = typeof runs extends fc.Arbitrary<infer Value> ? Value : never;

export function heuristicOf({ informed, heuristic }: Run) {
  return heuristic === "none" ? undefined : tableHeuristic(informed[heuristic], heuristic === "admissible");
}

export function searchOf(run: Run) {
  return algorithms[run.name](problemOf(run.informed.graph), { ...run.options, heuristic: heuristicOf(run) });
}
