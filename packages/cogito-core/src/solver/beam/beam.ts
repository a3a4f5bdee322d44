import type { Word } from "../model/move-set.js";
import type { PartialSolution, Task } from "../model/task.js";
import type { Counters, Work } from "../model/work.js";
import { Layer } from "./layer.js";
import { energyOfEntry, linkOfEntry, parentOfLink, Shortlist, stepOfLink } from "./shortlist.js";
import { type Step, tabulateSteps } from "./steps.js";

const NODES_PER_SLICE: number = 64;
/** The beam has stalled when this many depths have together taken less than `LEAST_DROP` of the energy. */
const PATIENCE: number = 5;
const LEAST_DROP: number = 0.1;
const PARTIALS_PER_DEPTH: number = 16;
/** Depths whose links the estimate of memory allows for. */
const USUAL_DEPTH: number = 100;

export interface BeamSettings {
  readonly width: number;
  /** 1 to add presses after those from the start; 2 also to add them before those that reach the goal. */
  readonly sides: 1 | 2;
  readonly maxDepth: number;
}

/** The memory that each unit of a beam's width takes. */
export function beamBytesPerNode(task: Task): number {
  return 2 * Layer.bytesPerNode(task) + Shortlist.bytesPerNode + 4 * USUAL_DEPTH;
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
  const table = tabulateSteps(task.moveSet, sides);
  const { steps } = table;
  const shortlist = new Shortlist(width);
  let layer = new Layer(task, table, width);
  let below = new Layer(task, table, width);
  layer.begin();
  const links: Int32Array[] = [];
  const lowest = [layer.energies[0]!];
  while (links.length < maxDepth && !hasStalled(lowest)) {
    for (let first = 0; first < layer.size; first += NODES_PER_SLICE) {
      const end = Math.min(layer.size, first + NODES_PER_SLICE);
      for (let index = first; index < end; index++) layer.offerChildren(index, shortlist);
      counters.expanded += end - first;
      counters.generated += (end - first) * steps.length;
      yield;
    }
    const entries = shortlist.take();
    if (entries.length === 0) return;
    const depthLinks = new Int32Array(entries.length);
    below.size = 0;
    for (let i = 0; i < entries.length; i++) {
      const link = linkOfEntry(entries[i]!);
      depthLinks[i] = link;
      below.addChild(layer, parentOfLink(link), stepOfLink(link), energyOfEntry(entries[i]!));
      if (i % NODES_PER_SLICE === NODES_PER_SLICE - 1) yield;
    }
    links.push(depthLinks);
    counters.stored = layer.size + below.size;
    [layer, below] = [below, layer];
    lowest.push(Math.min(lowest.at(-1)!, layer.energies[0]!));
    for (const index of leastWrong(layer)) {
      const wrong = layer.wrongCounts[index]!;
      onPartial({ word: traceWord(steps, links, index), wrong });
      if (wrong === 0) return;
    }
  }
}

function hasStalled(lowest: readonly number[]): boolean {
  return lowest.length > PATIENCE && lowest.at(-1)! >= (1 - LEAST_DROP) * lowest.at(-1 - PATIENCE)!;
}

function leastWrong({ size, wrongCounts }: Layer): number[] {
  const best: number[] = [];
  for (let index = 0; index < size; index++) {
    let rank = best.length;
    while (rank > 0 && wrongCounts[best[rank - 1]!]! > wrongCounts[index]!) rank--;
    if (rank === PARTIALS_PER_DEPTH) continue;
    best.splice(rank, 0, index);
    if (best.length > PARTIALS_PER_DEPTH) best.pop();
  }
  return best;
}

/** A node's first presses, then its last. Walking up meets both from the middle outward. */
function traceWord(steps: readonly Step[], links: readonly Int32Array[], last: number): Word {
  const word: number[] = [];
  for (let depth = links.length - 1, index = last; depth >= 0; depth--) {
    const link = links[depth]![index]!;
    const { press, side } = steps[stepOfLink(link)]!;
    if (side === 0) word.unshift(press);
    else word.push(press);
    index = parentOfLink(link);
  }
  return word;
}
