import type { MoveSet } from "../model/move-set.js";
import type { Permutation } from "../model/permutation.js";

/** A press made on a node's board (side 0), or taken back from its target (side 1). */
export interface Step extends Permutation {
  readonly press: number;
  readonly side: number;
}

/** The beam's steps, and for each side and cell its routes: the steps that move its piece, and where to. */
export interface StepTable {
  readonly sides: number;
  readonly steps: readonly Step[];
  /** The routes of a cell run from this at `side * cellCount + cell` up to the next. */
  readonly routeStarts: Int32Array;
  readonly routeSteps: Uint8Array;
  readonly routeCells: Uint8Array;
}

export function tabulateSteps({ presses, cellCount }: MoveSet, sides: number): StepTable {
  const steps: Step[] = [];
  const routes = Array.from({ length: sides * cellCount }, (): [step: number, to: number][] => []);
  for (let side = 0; side < sides; side++) {
    for (const [press, forward] of presses.entries()) {
      const { cells, sources } = side === 0 ? forward : forward.backward;
      for (const [i, from] of sources.entries())
        routes[side * cellCount + from]!.push([steps.length, cells[i]!]);
      steps.push({ cells, sources, press, side });
    }
  }
  const routeStarts = new Int32Array(routes.length + 1);
  for (const [at, { length }] of routes.entries()) routeStarts[at + 1] = routeStarts[at]! + length;
  const flat = routes.flat();
  return {
    sides,
    steps,
    routeStarts,
    routeSteps: Uint8Array.from(flat, ([step]) => step),
    routeCells: Uint8Array.from(flat, ([, to]) => to),
  };
}
