// Aaron Puchert's bound, for 128 states at once. It counts the colour-blind moves, which play every colour
// together, that a state needs when each free move is made first. No real move reaches more than a blind one.
//
// Each sweep over the regions advances every lane, by its free moves if it has any, and else by a blind move.
import { MAX_COLORS } from "../../src/solver/kernel/layout";
import { colorBit, colorCount } from "../board";
import { boundOf, candidateBytes, HEADER, linkOf, PRUNED, scoreOf, setEvaluation } from "../state";
import { take } from "../support/arena";
import { countBits } from "../support/bits";
import { fillTable, rowsToSets, setsToRows } from "../support/transpose";
import { addWork } from "../support/work";
import { colorOf, neighborsOf, regionCount } from "./graph";
import { clearable, farthestOf, setBytes } from "./reach";

// A region's node: the lanes that have reached it, those that have flooded it, its colour's rows, the first
// four of its neighbours' nodes, and where any further ones are listed. Lists are padded with the node itself.
const REACHED: usize = 0;
const FLOODED: usize = 16;
const COLOR: usize = 32;
const MORE_START: usize = 36;
const MORE_END: usize = 40;
/** The end of the nodes that touch this one or any before it. */
const HORIZON: usize = 44;
const NEIGHBORS: usize = 48;
const NODE_BYTES: usize = 64;

// A colour's rows: the lanes that have reached all of it, that play it in this sweep, and that have yet to clear it.
const WHOLE: usize = 0;
const PLAYED: usize = 16;
const LEFT: usize = 32;
const COLOR_BYTES: usize = 48;
const COLORS: usize = memory.data(MAX_COLORS * <i32>COLOR_BYTES, 16);

// Two counters with a row for each bit: the blind moves, and from row 32 the colours left, summed over those moves.
const COUNTERS: usize = memory.data(2048, 16);
const LATENESS: usize = COUNTERS + 32 * 16;
const TOTALS: usize = memory.data(2048, 16);
const TABLE: usize = memory.data(512, 16);

// A score counts the unreached regions, and so much for each blind move and each colour left at it.
const BOUND_WEIGHT: u32 = 8;
const LATENESS_WEIGHT: u32 = 2;

const FEW: u32 = 14;

let nodes: usize = 0;
let rows: usize = 0;
/** The nodes that some lane has yet to flood, up to the horizon, beyond which no lane has reached any. */
let open: usize = 0;
let openEnd: usize = 0;
let horizon: usize = 0;

function nodeOf(region: u32): usize {
  return nodes + region * NODE_BYTES;
}

export function prepareBound(): void {
  rows = take(setBytes * 128);
  open = take(4 * regionCount + 4);
  nodes = take(regionCount * NODE_BYTES);
  let more = take(neighborsOf(regionCount) - neighborsOf(0));
  let farthest: u32 = 0;
  for (let region: u32 = 0; region < regionCount; region++) {
    const node = nodeOf(region);
    const neighbors = neighborsOf(region);
    const degree = (neighborsOf(region + 1) - neighbors) / 4;
    const slots = max<u32>((degree + 3) & ~3, 4);
    for (let slot: u32 = 0; slot < slots; slot++) {
      const neighbor = select(load<u32>(neighbors + 4 * slot), region, slot < degree);
      store<u32>(select(node + NEIGHBORS, more - 16, slot < 4) + 4 * slot, nodeOf(neighbor));
      farthest = max(farthest, neighbor);
    }
    store<u32>(node, COLORS + colorOf(region) * COLOR_BYTES, COLOR);
    store<u32>(node, more, MORE_START);
    more += 4 * (slots - 4);
    store<u32>(node, more, MORE_END);
    store<u32>(node, nodeOf(farthest + 1), HORIZON);
    v128.store(node, i64x2.splat(0), FLOODED);
  }
  horizon = nodes;
}

/** Gives each of up to 128 candidates its bound and score. It gives up on one whose bound passes `budget`. */
export function evaluate(first: usize, count: u32, budget: u32, isExact: bool): void {
  if (isExact && count <= FEW && inherit(first, count, budget)) return;
  fillTable(TABLE, first, candidateBytes, count);
  setsToRows(TABLE, HEADER, setBytes, rows);
  loadRows();
  // The counter starts so high that it overflows just when a lane passes the budget.
  const bits: u32 = 32 - clz(budget);
  const headStart = (1 << bits) - 1 - budget;
  memory.fill(COUNTERS, 0, 1024);
  for (let bit: u32 = 0; bit < bits; bit++) {
    v128.store(COUNTERS + 16 * bit, i32x4.splat(-((headStart >> bit) & 1)));
  }
  let running = spread(i64x2.splat(-1));
  while (v128.any_true(running)) {
    increment(COUNTERS, chooseMoves(running, isExact));
    running = v128.andnot(running, v128.load(COUNTERS + 16 * bits));
    flood(running);
    running = spread(running);
  }
  writeEvaluations(first, count, budget, headStart);
  addWork(400 + 40 * setBytes);
}

function writeEvaluations(first: usize, count: u32, budget: u32, headStart: u32): void {
  rowsToSets(COUNTERS, 16, TOTALS, 16);
  // On a large board one move takes many regions, so moves must weigh more against them.
  const scale = 1 + regionCount / 512;
  for (let lane: u32 = 0, candidate = first; lane < count; lane++, candidate += candidateBytes) {
    const bound = load<u32>(TOTALS + 16 * lane) - headStart;
    if (bound > budget) {
      setEvaluation(candidate, PRUNED, 0);
      continue;
    }
    const delay = BOUND_WEIGHT * bound + LATENESS_WEIGHT * load<u32>(TOTALS + 16 * lane, 4);
    setEvaluation(candidate, bound, scale * delay + regionCount - countBits(candidate + HEADER, setBytes));
  }
}

/** Children of states that have a move to spare all pass. A few of them are not worth a sweep to know more. */
function inherit(first: usize, count: u32, budget: u32): bool {
  for (let candidate = first; count > 0; count--, candidate += candidateBytes) {
    const parent = linkOf(candidate);
    if (parent === 0 || boundOf(parent) === 1 || boundOf(parent) > budget) return false;
    setEvaluation(candidate, boundOf(parent) - 1, scoreOf(parent));
  }
  return true;
}

function loadRows(): void {
  for (let node = nodes; node < horizon; node += NODE_BYTES) v128.store(node, i64x2.splat(0), FLOODED);
  let end = regionCount;
  while (!v128.any_true(v128.load(rows + 16 * (end - 1)))) end--;
  // Regions that every lane has reached, as it has all their neighbours, have nothing to give.
  let shared: u32 = 0;
  while (shared < end && !v128.any_true(v128.not(v128.load(rows + 16 * shared)))) shared++;
  let region: u32 = 0;
  while (region < shared && load<u32>(nodeOf(region), HORIZON) <= nodeOf(shared)) region++;
  for (openEnd = open; region < end; region++, openEnd += 4) {
    v128.store(nodeOf(region), v128.load(rows + 16 * region), REACHED);
    store<u32>(openEnd, nodeOf(region));
  }
  horizon = nodeOf(end);
  for (let color: u32 = 0; color < colorCount; color++) {
    v128.store(COLORS + color * COLOR_BYTES, i64x2.splat(clearable & colorBit(color) ? -1 : 0), LEFT);
  }
}

/** Lets the lanes reach the neighbours of what they have flooded, and returns those with regions still to reach. */
function spread(running: v128): v128 {
  for (let color: u32 = 0; color < colorCount; color++) {
    const isInSight = nodeOf(farthestOf(color)) < horizon;
    v128.store(COLORS + color * COLOR_BYTES, i32x4.splat(-i32(isInSight)), WHOLE);
  }
  const end = openEnd;
  for (let next = open; next < end; next += 4) {
    const node = load<u32>(next);
    let reached = v128.or(v128.load(node, REACHED), inline.always(floodedAmong(node + NEIGHBORS)));
    const moreEnd = load<u32>(node, MORE_END);
    for (let more = load<u32>(node, MORE_START); more < moreEnd; more += 16) {
      reached = v128.or(reached, inline.always(floodedAmong(more)));
    }
    v128.store(node, reached, REACHED);
    const color = load<u32>(node, COLOR);
    v128.store(color, v128.and(v128.load(color, WHOLE), reached), WHOLE);
  }
  addWork(end - open + 4 * colorCount);
  let finished = i64x2.splat(-1);
  for (let color: u32 = 0; color < colorCount; color++) {
    finished = v128.and(finished, v128.load(COLORS + color * COLOR_BYTES, WHOLE));
  }
  return v128.andnot(running, finished);
}

function floodedAmong(four: usize): v128 {
  return v128.or(
    v128.or(v128.load(load<u32>(four), FLOODED), v128.load(load<u32>(four, 4), FLOODED)),
    v128.or(v128.load(load<u32>(four, 8), FLOODED), v128.load(load<u32>(four, 12), FLOODED)),
  );
}

/** Settles which lanes play each colour, and returns those that move blind. */
function chooseMoves(running: v128, isExact: bool): v128 {
  const end = COLORS + colorCount * COLOR_BYTES;
  let blind = running;
  for (let color = COLORS; color < end; color += COLOR_BYTES) {
    blind = v128.andnot(blind, v128.and(v128.load(color, WHOLE), v128.load(color, LEFT)));
  }
  for (let color = COLORS; color < end; color += COLOR_BYTES) {
    const free = v128.and(v128.load(color, WHOLE), v128.load(color, LEFT));
    const left = v128.andnot(v128.load(color, LEFT), free);
    v128.store(color, v128.or(free, blind), PLAYED);
    v128.store(color, left, LEFT);
    if (!isExact) increment(LATENESS, v128.and(left, blind));
  }
  return blind;
}

/** Floods what is played, closes the nodes that no lane needs any more, and opens those that come in sight. */
function flood(running: v128): void {
  const end = openEnd;
  let kept = open;
  for (let next = open; next < end; next += 4) {
    const node = load<u32>(next);
    const played = v128.and(v128.load(node, REACHED), v128.load(load<u32>(node, COLOR), PLAYED));
    const flooded = v128.or(v128.load(node, FLOODED), played);
    v128.store(node, flooded, FLOODED);
    store<u32>(kept, node);
    kept += 4 * u32(v128.any_true(v128.andnot(running, flooded)));
  }
  let last = horizon - NODE_BYTES;
  while (last > nodes && !v128.any_true(v128.load(last, FLOODED))) last -= NODE_BYTES;
  for (const sight = load<u32>(last, HORIZON); horizon < sight; horizon += NODE_BYTES, kept += 4) {
    v128.store(horizon, i64x2.splat(0), REACHED);
    store<u32>(kept, horizon);
  }
  openEnd = kept;
}

function increment(counter: usize, lanes: v128): void {
  for (let carry = lanes; v128.any_true(carry); counter += 16) {
    const bit = v128.load(counter);
    v128.store(counter, v128.xor(bit, carry));
    carry = v128.and(bit, carry);
  }
}
