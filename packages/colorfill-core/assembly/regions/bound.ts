// Aaron Puchert's bound, for 128 states at once. It counts the colour-blind moves, which play every colour
// together, that a state needs when each free move is made first. No real move reaches more than a blind one.
//
// Each sweep over the regions advances every lane, by its free moves if it has any, and else by a blind move.
import { colorBit, colorCount } from "../board";
import { addWork } from "../report";
import { PRUNED, State } from "../state";
import { ALL, allIf, countBits, NONE } from "../support/bits";
import { Records, Table, takeRecords, takeTable, unset, Vectors } from "../support/memory";
import { LANES, rowsToSets, setsToRows } from "../support/transpose";
import { colorOf, firstEdge, neighbors, regionCount } from "./graph";
import { clearable, setLength } from "./reach";

/** The lanes that have reached all of a colour, that play it in this sweep, and that have yet to clear it. */
@unmanaged
class Color {
  whole: v128;
  played: v128;
  left: v128;
  /** Its last region. */
  farthest: i32;
}

/** A region, with the lanes that have reached it and those that have flooded it. */
@unmanaged
class Node {
  /** Its first four neighbours. Lists of neighbours are padded with the node itself. */
  firstFour: v128;
  reached: v128;
  flooded: v128;
  color: Color;
  others: Table<Node>;
  otherCount: i32;
  /** The end of the regions that touch this one or any before it. */
  horizon: i32;
}

// Two counters with a row for each bit: the blind moves, and from row 32 the colours left, summed over those moves.
const COUNTERS = takeTable<v128>(128);
const LATENESS = COUNTERS.from(32);
const TOTALS = takeTable<v128>(LANES);

// A score counts the unreached regions, and so much for each blind move and each colour left at it.
const BOUND_WEIGHT = 8;
const LATENESS_WEIGHT = 2;

const FEW = 14;

let colors = unset<Records<Color>>();
let nodes = unset<Records<Node>>();
let rows = unset<Vectors>();
/** The nodes that some lane has yet to flood, up to the horizon, beyond which no lane has reached any. */
let open = unset<Table<Node>>();
let openCount = 0;
let horizon = 0;

export function prepareBound(): void {
  colors = takeRecords<Color>(colorCount);
  nodes = takeRecords<Node>(regionCount);
  rows = takeTable<v128>(setLength * 128);
  open = takeTable<Node>(regionCount + 1);
  horizon = 0;
  let others = takeTable<Node>(firstEdge[regionCount]);
  for (let region = 0, farthest = 0; region < regionCount; region++) {
    const node = nodes[region];
    const degree = firstEdge[region + 1] - firstEdge[region];
    node.color = colors[colorOf[region]];
    node.color.farthest = region;
    node.others = others;
    node.otherCount = max(degree - 1, 0) & ~3;
    for (let slot = 0; slot < 4 + node.otherCount; slot++) {
      const neighbor = slot < degree ? neighbors[firstEdge[region] + slot] : region;
      if (slot < 4) changetype<Table<Node>>(node)[slot] = nodes[neighbor];
      else others[slot - 4] = nodes[neighbor];
      farthest = max(farthest, neighbor);
    }
    node.horizon = farthest + 1;
    others = others.from(node.otherCount);
  }
}

export function evaluate(batch: Table<State>, count: i32, budget: i32, isExact: bool): void {
  if (isExact && count <= FEW && inherit(batch, count, budget)) return;
  setsToRows(batch, count, 0, setLength, rows);
  loadRows();
  // The counter starts so high that it overflows just when a lane passes the budget.
  const bits = 32 - clz(budget);
  const headStart = (1 << bits) - 1 - budget;
  COUNTERS.fill(NONE, 64);
  for (let bit = 0; bit < bits; bit++) COUNTERS[bit] = allIf(((headStart >> bit) & 1) === 1);
  for (let running = spread(ALL); v128.any_true(running); running = spread(running)) {
    increment(COUNTERS, chooseMoves(running, isExact));
    running = v128.andnot(running, COUNTERS[bits]);
    flood(running);
  }
  rowsToSets(COUNTERS, 1, TOTALS);
  // On a large board one move takes many regions, so moves must weigh more against them.
  const scale = 1 + regionCount / 512;
  for (let lane = 0; lane < count; lane++) {
    const candidate = batch[lane];
    const bound = i32x4.extract_lane(TOTALS[lane], 0) - headStart;
    candidate.bound = bound > budget ? PRUNED : bound;
    if (bound > budget) continue;
    const delay = BOUND_WEIGHT * bound + LATENESS_WEIGHT * i32x4.extract_lane(TOTALS[lane], 1);
    candidate.score = scale * delay + regionCount - countBits(candidate.body, setLength);
  }
  addWork(400 + 640 * setLength);
}

/** Children of states that have a move to spare all pass. A few of them are not worth a sweep to know more. */
function inherit(batch: Table<State>, count: i32, budget: i32): bool {
  for (let lane = 0; lane < count; lane++) {
    const parent = batch[lane].parent;
    if (batch[lane].link === 0 || parent.bound === 1 || parent.bound > budget) return false;
    batch[lane].bound = parent.bound - 1;
    batch[lane].score = parent.score;
  }
  return true;
}

function loadRows(): void {
  for (let region = 0; region < horizon; region++) nodes[region].flooded = NONE;
  horizon = regionCount;
  while (!v128.any_true(rows[horizon - 1])) horizon--;
  // Regions that every lane has reached, as it has all their neighbours, have nothing to give.
  let shared = 0;
  while (shared < horizon && !v128.any_true(v128.not(rows[shared]))) shared++;
  let first = 0;
  while (first < shared && nodes[first].horizon <= shared) first++;
  openCount = horizon - first;
  for (let region = first; region < horizon; region++) {
    nodes[region].reached = rows[region];
    open[region - first] = nodes[region];
  }
  for (let color = 0; color < colorCount; color++)
    colors[color].left = allIf((clearable & colorBit(color)) !== 0);
}

/** Lets the lanes reach the neighbours of what they have flooded, and returns those with regions still to reach. */
function spread(running: v128): v128 {
  for (let color = 0; color < colorCount; color++)
    colors[color].whole = allIf(colors[color].farthest < horizon);
  for (let index = 0, list = open, count = openCount; index < count; index++) {
    const node = list[index];
    let reached = v128.or(node.reached, inline.always(floodedAmong(changetype<Table<Node>>(node))));
    for (let other = 0; other < node.otherCount; other += 4) {
      const four = node.others.from(other);
      reached = v128.or(reached, inline.always(floodedAmong(four)));
    }
    node.reached = reached;
    node.color.whole = v128.and(node.color.whole, reached);
  }
  addWork(4 * (openCount + colorCount));
  let finished = ALL;
  for (let color = 0; color < colorCount; color++) finished = v128.and(finished, colors[color].whole);
  return v128.andnot(running, finished);
}

function floodedAmong(four: Table<Node>): v128 {
  return v128.or(v128.or(four[0].flooded, four[1].flooded), v128.or(four[2].flooded, four[3].flooded));
}

/** Settles which lanes play each colour, and returns those that move blind. */
function chooseMoves(running: v128, isExact: bool): v128 {
  let blind = running;
  for (let index = 0; index < colorCount; index++) {
    blind = v128.andnot(blind, v128.and(colors[index].whole, colors[index].left));
  }
  for (let index = 0; index < colorCount; index++) {
    const color = colors[index];
    color.played = v128.or(v128.and(color.whole, color.left), blind);
    color.left = v128.andnot(color.left, color.whole);
    if (!isExact) increment(LATENESS, v128.and(color.left, blind));
  }
  return blind;
}

/** Floods what is played, closes the nodes that no lane needs any more, and opens those that come in sight. */
function flood(running: v128): void {
  const list = open;
  let kept = 0;
  for (let index = 0, count = openCount; index < count; index++) {
    const node = list[index];
    const flooded = v128.or(node.flooded, v128.and(node.reached, node.color.played));
    node.flooded = flooded;
    list[kept] = node;
    kept += i32(v128.any_true(v128.andnot(running, flooded)));
  }
  let last = horizon - 1;
  while (last > 0 && !v128.any_true(nodes[last].flooded)) last--;
  for (const sight = nodes[last].horizon; horizon < sight; horizon++) {
    nodes[horizon].reached = NONE;
    list[kept++] = nodes[horizon];
  }
  openCount = kept;
}

function increment(counter: Vectors, lanes: v128): void {
  for (let bit = 0, carry = lanes; v128.any_true(carry); bit++) {
    const before = counter[bit];
    counter[bit] = v128.xor(before, carry);
    carry = v128.and(before, carry);
  }
}
