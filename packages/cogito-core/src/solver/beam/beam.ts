import type { Counters, PartialSolution, Task, Work } from "../model/task.js";
import { BeamNode, Shortlist, tabulateSteps } from "./node.js";

const NODES_PER_SLICE: number = 64;
/** The beam has stalled when this many depths have together taken less than `LEAST_DROP` of the energy. */
const PATIENCE: number = 5;
const LEAST_DROP: number = 0.1;
const PARTIALS_PER_DEPTH: number = 16;
/** About what a node's objects, its word and its share of the shortlist take. */
const NODE_BYTES: number = 1000;

export interface BeamSettings {
  readonly width: number;
  /** 1 to add presses after those from the start; 2 also to add them before those that reach the goal. */
  readonly sides: 1 | 2;
  readonly maxDepth: number;
}

/** The memory that each unit of a beam's width takes. */
export function beamBytesPerNode({ kinds, start }: Task): number {
  return 2 * (NODE_BYTES + 2 * (1 + kinds) * start.length);
}

/**
 * Keeps the `width` boards of lowest energy at each depth, until it meets the goal, stalls or reaches `maxDepth`.
 * Gives `onPartial` the words of each depth that leave the fewest cells wrong.
 */
export function* beamSearch(
  task: Task,
  { width, sides, maxDepth }: BeamSettings,
  counters: Counters,
  onPartial: (partial: PartialSolution) => void,
): Work<void> {
  const table = tabulateSteps(task, sides);
  const shortlist = new Shortlist(width);
  let layer = [BeamNode.root(task)];
  let spare: BeamNode[] = [];
  const lowest = [layer[0]!.energy];
  while (lowest.length <= maxDepth && !hasStalled(lowest)) {
    for (let index = 0; index < layer.length; index++) {
      layer[index]!.offerChildren(table, shortlist);
      counters.expanded++;
      counters.generated += table.steps.length;
      if ((index + 1) % NODES_PER_SLICE === 0) yield;
    }
    yield;
    const below: BeamNode[] = [];
    for (const { parent, step, energy } of shortlist.take()) {
      const node = spare.pop() ?? new BeamNode(task);
      node.setChild(parent, step, energy);
      if (below.push(node) % NODES_PER_SLICE === 0) yield;
    }
    if (below.length === 0) return;
    counters.stored = layer.length + below.length;
    [layer, spare] = [below, layer];
    lowest.push(Math.min(lowest.at(-1)!, layer[0]!.energy));
    for (const { word, wrong } of [...layer].sort((a, b) => a.wrong - b.wrong).slice(0, PARTIALS_PER_DEPTH)) {
      onPartial({ word, wrong });
      if (wrong === 0) return;
    }
  }
}

function hasStalled(lowest: readonly number[]): boolean {
  return lowest.length > PATIENCE && lowest.at(-1)! >= (1 - LEAST_DROP) * lowest.at(-1 - PATIENCE)!;
}
