import { UNREACHABLE } from "../model/move-set.js";
import type { Task, Work } from "../model/task.js";
import { choose } from "./pattern-table.js";

const STATES_PER_SLICE: number = 128;
/** With so many slots for each state, few states share one. */
const SLOTS_PER_STATE: number = 8;
const HASH_FACTOR: number = 0x9e3779b1;
const MOST_CACHED: number = 2 ** 20;
const TABLES_REMEMBERED: number = 8;

/** The pieces that a press carries to other lines, each as `[from, to]`, in rising order. */
type Flow = readonly (readonly [from: number, to: number])[];

/**
 * A task with all forgotten but which row each piece is in, or else which column. Kinds that belong on the same
 * lines get the same label, and a state is the count of each label on each line.
 */
export interface Axis {
  readonly lineOf: readonly number[];
  readonly labelOf: readonly number[];
  /** The presses that carry pieces between these lines. The others change no state. */
  readonly presses: readonly number[];
  readonly flows: readonly Flow[];
  /** The objective's state, by line and label. */
  readonly goal: readonly (readonly number[])[];
  /** A state's key is the sum of these over its pieces, by line and label. No two states have the same. */
  readonly weights: readonly (readonly number[])[];
  /** About how many steps between states it takes to fill the table. */
  readonly work: number;
}

/**
 * For each state of an axis, the fewest of its presses that lead to the objective's, if the pieces of a line could
 * be put in any order for nothing. This is Ken'ichiro Takahashi's walking distance.
 */
export interface AxisTable {
  /** A state's hash is the sum of these over its pieces, by line and label. */
  readonly hashes: readonly (readonly number[])[];
  /** At `hash >>> shift`. States that share a slot get the least of their distances, which is still a bound. */
  readonly distances: Uint8Array;
  readonly shift: number;
  readonly meanDistance: number;
}

/** The hash of a sum of keys is the sum of their hashes, so a search can update it piece by piece. */
function hashKey(key: number): number {
  return Math.imul(key, HASH_FACTOR);
}

/** The rows and the columns, unless some press moves pieces along both. */
export function axesOf(task: Task): readonly [Axis, Axis] | undefined {
  const { width, height, identity, presses } = task.moveSet;
  const rowOf = Array.from(identity, (cell) => Math.floor(cell / width));
  const columnOf = Array.from(identity, (cell) => cell % width);
  const [homeRows, homeColumns] = [homesOf(task, rowOf), homesOf(task, columnOf)];
  const rows = axisOf(task, height, rowOf, homeRows);
  // Kinds that belong on the same rows and the same columns are told apart here, so that two labels name one kind.
  const names = homeColumns.map((home, kind) => {
    const twins = homeColumns.filter(
      (other, at) => at < kind && other === home && homeRows[at] === homeRows[kind],
    );
    return home + twins.length * 2 ** width;
  });
  const columns = axisOf(task, width, columnOf, names);
  return rows.presses.length + columns.presses.length === presses.length ? [rows, columns] : undefined;
}

/** For each kind, the lines that it belongs on, as bits. */
function homesOf({ goal, kinds }: Task, lineOf: readonly number[]): number[] {
  const homes = Array<number>(kinds).fill(0);
  for (const [cell, kind] of goal.entries()) homes[kind]! |= 1 << lineOf[cell]!;
  return homes;
}

function axisOf({ moveSet, goal }: Task, lines: number, lineOf: readonly number[], homes: number[]): Axis {
  const labels = [...new Set(homes)];
  const labelOf = homes.map((home) => labels.indexOf(home));
  const counts = Array.from({ length: lines }, () => labels.map(() => 0));
  for (const [cell, kind] of goal.entries()) counts[lineOf[cell]!]![labelOf[kind]!]!++;

  const presses: number[] = [];
  const flows = new Map<string, Flow>();
  for (const [press, { cells, sources }] of moveSet.presses.entries()) {
    const flow = Array.from(cells, (cell, i) => [lineOf[sources[i]!]!, lineOf[cell]!] as const)
      .filter(([from, to]) => from !== to)
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    if (flow.length === 0) continue;
    presses.push(press);
    flows.set(flow.join(), flow);
  }

  // The counts are the digits of the key, but for label 0, whose count follows from the others. An odd radix lets
  // every digit reach the low bits that are hashed.
  const length = goal.length / lines;
  const totals = labels.map((_, label) => counts.reduce((sum, line) => sum + line[label]!, 0));
  let keys = 1;
  const weights = counts.map(() =>
    totals.map((total, label) => {
      if (label === 0) return 0;
      const weight = keys;
      keys *= (Math.min(total, length) + 1) | 1;
      return weight;
    }),
  );
  const work = Number.isSafeInteger(keys)
    ? estimateWork(lines, length, totals, [...flows.values()])
    : Infinity;
  return { lineOf, labelOf, presses, flows: [...flows.values()], goal: counts, weights, work };
}

/** The states, by I. J. Good's estimate of the tables with given sums, times the steps from an average one. */
function estimateWork(lines: number, length: number, totals: number[], flows: readonly Flow[]): number {
  const spread = (things: number, places: number): number => choose(things + places - 1, things);
  const labels = totals.length;
  const states =
    totals.reduce((ways, total) => ways * spread(total, lines), spread(length, labels) ** lines) /
    spread(lines * length, lines * labels);
  const labelsPerLine = (labels * length) / (labels + length - 1);
  const choices = flows.map((flow) => spread(Math.ceil(flow.length / lines), labelsPerLine) ** lines);
  return states * choices.reduce((sum, count) => sum + count, 0);
}

/** The last used comes last. On a square Loopover both axes have the same table. */
const remembered: Map<string, AxisTable> = new Map();

export function* tableOfAxis(axis: Axis): Work<AxisTable> {
  const name = JSON.stringify([axis.goal, axis.flows]);
  const table = remembered.get(name) ?? (yield* fillTable(axis));
  remembered.delete(name);
  remembered.set(name, table);
  if (remembered.size > TABLES_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return table;
}

/** Breadth first, backward from the objective. */
function* fillTable({ goal, weights, flows, work }: Axis): Work<AxisTable> {
  const labels = goal[0]!.length;
  const length = goal[0]!.reduce((sum, count) => sum + count);
  const weightOf = Float64Array.from(weights.flat());
  const counts = Int32Array.from(goal.flat());
  const found = new Map<number, number>([
    [weightOf.reduce((key, weight, at) => key + weight * counts[at]!, 0), 0],
  ]);
  // Nearly every step leads to a known state, and this cache says so many times faster than the map.
  const cacheShift = Math.clz32(Math.min(work / 4 + 1, MOST_CACHED - 1));
  const cache = new Float64Array(2 ** (32 - cacheShift)).fill(-1);

  function readCounts(key: number): void {
    for (let line = goal.length - 1, rest = key; line >= 0; line--) {
      counts[line * labels] = length;
      for (let at = (line + 1) * labels - 1; at > line * labels; at--) {
        counts[at] = Math.floor(rest / weightOf[at]!);
        rest %= weightOf[at]!;
        counts[line * labels]! -= counts[at]!;
      }
    }
  }

  /** Takes back the flow's pieces from `index` on, with every choice of their labels. */
  function takeBack(flow: Flow, index: number, firstLabel: number, key: number, distance: number): void {
    const from = flow[index]![0];
    const to = flow[index]![1];
    const next = flow[index + 1];
    for (let label = firstLabel; label < labels; label++) {
      if (counts[to * labels + label] === 0) continue;
      const before = key - weightOf[to * labels + label]! + weightOf[from * labels + label]!;
      if (next) {
        counts[to * labels + label]!--;
        // Pieces that go the same way need only one order of their labels.
        takeBack(flow, index + 1, next[0] === from && next[1] === to ? label : 0, before, distance);
        counts[to * labels + label]!++;
      } else if (cache[hashKey(before) >>> cacheShift] !== before) {
        cache[hashKey(before) >>> cacheShift] = before;
        if (!found.has(before)) found.set(before, distance);
      }
    }
  }

  let done = 0;
  for (const [key, distance] of found) {
    readCounts(key);
    for (const flow of flows) takeBack(flow, 0, 0, key, distance + 1);
    if (++done % STATES_PER_SLICE === 0) yield;
  }
  const shift = Math.clz32(found.size * SLOTS_PER_STATE);
  const distances = new Uint8Array(2 ** (32 - shift)).fill(UNREACHABLE);
  let total = 0;
  for (const [key, distance] of found) {
    const slot = hashKey(key) >>> shift;
    distances[slot] = Math.min(distances[slot]!, distance);
    total += distance;
  }
  return {
    hashes: weights.map((line) => line.map(hashKey)),
    distances,
    shift,
    meanDistance: total / found.size,
  };
}
