// Makes the next layer from the current one, in stages that can each pause.
//
// The stack holds the trail of earlier layers (a parent and a move for each state), the current layer, and above
// it the candidates and all that sorts and filters them. The new layer then slides down onto the old one.
import { evaluate, expand, finishKey, finishState, mostChildren, writeSolution } from "../model";
import {
  boundOf,
  candidateBytes,
  HEADER,
  isMonotone,
  keyBytes,
  linkOf,
  moveOf,
  PRUNED,
  setLink,
  stateBytes,
  statesAtATime,
} from "../state";
import { releaseFrom, take, top } from "../support/arena";
import { copyVectors, isSubset } from "../support/bits";
import { LANES } from "../support/transpose";
import { addExpanded, addGenerated, addWork } from "../support/work";
import { beginFilter, filterBatch, keep, kept, keptCount } from "./dominance";
import { keyByContent, keyByScore } from "./order";
import { beginSort, continueSort, setEntry, stateAt } from "./sort";

export const UNLIMITED: u32 = 0xffffffff;
const NODE_BYTES: usize = 8;

enum Stage {
  Expand,
  Key,
  Sort,
  Filter,
  Copy,
  Slide,
  Done,
}

export let states: usize = 0;
export let count: u32 = 0;
export let depth: u32 = 0;
/** The lowest bound in the layer. */
export let lowestBound: u32 = 0;
/** Only solutions of at most this many steps are wanted. */
export let stepLimit: i32 = 0;
export let candidateCount: u32 = 0;

let stage: Stage = Stage.Done;
let width: u32 = UNLIMITED;
let cursor: u32 = 0;
let candidates: usize = 0;
/** Children that wait behind the candidates for a full batch. */
let waiting: u32 = 0;
let newLayer: usize = 0;

export function resetLayers(limit: i32): void {
  stepLimit = limit;
  count = candidateCount = 0;
}

export function setLayer(first: usize, size: u32, steps: u32): void {
  states = first;
  count = size;
  depth = steps;
  releaseFrom(first + size * stateBytes);
}

/** Starts on the next layer, which keeps the best `keptWidth` states. */
export function beginLayer(keptWidth: u32): void {
  width = keptWidth;
  candidates = take(0);
  candidateCount = waiting = 0;
  enter(Stage.Expand);
}

/** Works for a short while, and returns whether the next layer is in place. It is empty after a win. */
export function continueLayer(): bool {
  if (stage === Stage.Expand) expandBatch();
  if (stage === Stage.Key) makeKeys();
  if (stage === Stage.Sort && continueSort()) {
    beginFilter(candidateCount);
    enter(Stage.Filter);
  }
  if (stage === Stage.Filter) filter();
  if (stage === Stage.Copy) copyKept();
  if (stage === Stage.Slide) slideDown();
  return stage === Stage.Done;
}

function enter(next: Stage): void {
  stage = next;
  cursor = 0;
}

function endWithNothing(): void {
  count = 0;
  enter(Stage.Done);
}

function expandBatch(): void {
  const budget = stepLimit - <i32>depth - 1;
  if (budget < 0) {
    endWithNothing();
    return;
  }
  const first = candidates + candidateCount * candidateBytes;
  releaseFrom(first);
  take(<u64>(LANES + mostChildren()) * candidateBytes);
  let end = first + waiting * candidateBytes;
  for (const full = first + LANES * candidateBytes; cursor < count && end < full; cursor++) {
    const state = states + cursor * stateBytes;
    if (boundOf(state) > <u32>budget + 1) continue;
    end = expand(state, end, budget, width === UNLIMITED);
    addExpanded(1);
  }
  assert(end <= top);
  const children = (end - first) / candidateBytes;
  const evaluated = min(children, LANES);
  waiting = children - evaluated;
  addGenerated(evaluated);
  if (evaluated > 0) evaluate(first, evaluated, budget, width === UNLIMITED);

  let to = first;
  for (let child = first, lane: u32 = 0; lane < evaluated; lane++, child += candidateBytes) {
    if (boundOf(child) > <u32>budget) continue;
    if (boundOf(child) === 0) {
      win(child);
      return;
    }
    copyVectors(to, child, candidateBytes);
    finishKey(to);
    to += candidateBytes;
    candidateCount++;
  }
  copyVectors(to, first + evaluated * candidateBytes, waiting * candidateBytes);
  if (cursor < count || waiting > 0) return;
  if (candidateCount === 0) {
    endWithNothing();
    return;
  }
  beginSort(candidateCount);
  enter(Stage.Key);
}

function win(candidate: usize): void {
  const steps = take(depth + 1);
  store<u8>(steps + depth, moveOf(candidate));
  for (let node = linkOf(linkOf(candidate)), step = depth; step > 0; node = load<u32>(node)) {
    store<u8>(steps + --step, load<u32>(node, 4));
  }
  assert(<i32>depth < stepLimit);
  writeSolution(steps, depth + 1);
  stepLimit = depth;
  endWithNothing();
}

function makeKeys(): void {
  const end = min(cursor + statesAtATime, candidateCount);
  addWork(2 * (end - cursor));
  for (; cursor < end; cursor++) {
    const candidate = candidates + cursor * candidateBytes;
    setEntry(cursor, width === UNLIMITED ? keyByContent(candidate) : keyByScore(candidate), candidate);
  }
  if (cursor === candidateCount) enter(Stage.Sort);
}

function filter(): void {
  const batch = min(candidateCount - cursor, LANES);
  if (isMonotone) filterBatch(cursor, batch, width, cursor + batch === candidateCount);
  else dropRepeats(cursor, batch);
  cursor += batch;
  if (cursor < candidateCount && keptCount < width) return;
  releaseFrom((kept + 4 * keptCount + 15) & ~15);
  newLayer = take(trailBytes() + <u64>keptCount * stateBytes);
  lowestBound = PRUNED;
  enter(Stage.Copy);
}

function dropRepeats(first: u32, batch: u32): void {
  for (let index = first; index < first + batch && keptCount < width; index++) {
    const key = stateAt(index) + HEADER;
    const previous = index > 0 ? stateAt(index - 1) + HEADER : 0;
    if (previous && isSubset(key, previous, keyBytes) && isSubset(previous, key, keyBytes)) continue;
    keep(stateAt(index));
  }
}

function trailBytes(): usize {
  return (keptCount * NODE_BYTES + 15) & ~15;
}

function copyKept(): void {
  const newStates = newLayer + trailBytes();
  const end = min(cursor + statesAtATime, keptCount);
  addWork((end - cursor) * (20 + stateBytes / 16));
  for (; cursor < end; cursor++) {
    const state = newStates + cursor * stateBytes;
    copyVectors(state, load<u32>(kept + 4 * cursor), candidateBytes);
    finishState(state);
    store<u32>(newLayer + cursor * NODE_BYTES, linkOf(linkOf(state)));
    store<u32>(newLayer + cursor * NODE_BYTES, moveOf(state), 4);
    setLink(state, states + cursor * NODE_BYTES);
    lowestBound = min(lowestBound, boundOf(state));
  }
  if (cursor === keptCount) enter(Stage.Slide);
}

function slideDown(): void {
  const total = trailBytes() + keptCount * stateBytes;
  const bytes = min(total - cursor, statesAtATime * stateBytes);
  memory.copy(states + cursor, newLayer + cursor, bytes);
  addWork(bytes / 256);
  cursor += bytes;
  if (cursor < total) return;
  setLayer(states + trailBytes(), keptCount, depth + 1);
  candidateCount = 0;
  enter(Stage.Done);
}
