// Makes the next layer from the current one, in stages that can each pause.
//
// The stack holds the steps of earlier layers, the current layer, and above it the candidates and all that sorts
// and filters them. The new layer, behind its own steps, then slides down onto the old one.
import { colorCount, modes } from "../board";
import { evaluate, expand, finishKey, finishState, writeRoot, writeSolution } from "../model";
import { addStates, addWork } from "../report";
import { candidateLength, PRUNED, State, Step, stateLength } from "../state";
import { Records, setTop, takeTable, top, unset } from "../support/memory";
import { LANES } from "../support/transpose";
import { beginFilter, filterBatch, kept, keptCount } from "./dominance";
import { continueEntries, statesAtATime } from "./order";
import { beginSort, continueSort } from "./sort";

export const UNLIMITED = i32.MAX_VALUE;
const BATCH = takeTable<State>(LANES);

enum Stage {
  Expand,
  Sort,
  Filter,
  Copy,
  Slide,
  Done,
}

export let states = unset<State>();
export let count = 0;
export let depth = 0;
/** The lowest bound in the layer. */
export let lowestBound = 0;
/** Only solutions of at most this many steps are wanted. */
export let stepLimit = 0;
export let candidateCount = 0;

let stage = Stage.Done;
let width = UNLIMITED;
let cursor = 0;
let candidates = unset<State>();
/** Children that wait behind the candidates for a full batch. */
let waiting = 0;
let newLayer = unset<State>();

/** Makes the layer that holds only the root. */
export function beginLayers(mostSteps: i32, mostMoves: i32): void {
  stepLimit = mostSteps;
  candidateCount = 0;
  const root = changetype<State>(takeTable<v128>(stateLength));
  root.link = 0;
  writeRoot(root);
  addStates(0, 1);
  BATCH[0] = root;
  evaluate(BATCH, 1, mostMoves, true);
  lowestBound = root.bound;
  setLayer(root, 1, 0);
}

export function setLayer(first: State, size: i32, steps: i32): void {
  states = first;
  count = size;
  depth = steps;
  setTop(changetype<usize>(first.plus(size * stateLength)));
}

/** Starts on the next layer, which keeps the best `keptWidth` states. */
export function beginLayer(keptWidth: i32): void {
  width = keptWidth;
  candidates = changetype<State>(top);
  candidateCount = waiting = 0;
  enter(Stage.Expand);
}

/** Works for a short while, and returns whether the next layer is in place. It is empty after a win. */
export function continueLayer(): bool {
  if (stage === Stage.Expand) expandBatch();
  if (stage === Stage.Sort) sort();
  if (stage === Stage.Filter) filter();
  if (stage === Stage.Copy) copyKept();
  if (stage === Stage.Slide) slideDown();
  return stage === Stage.Done;
}

function enter(next: Stage): void {
  stage = next;
  cursor = 0;
  if (next === Stage.Sort) beginSort(candidateCount);
  if (next === Stage.Filter) beginFilter(candidateCount);
}

function expandBatch(): void {
  const budget = stepLimit - depth - 1;
  const isExact = width === UNLIMITED;
  const first = candidates.plus(candidateCount * candidateLength);
  setTop(<u64>changetype<usize>(first) + 16 * (LANES + colorCount * popcnt(modes)) * candidateLength);
  for (; cursor < count && waiting < LANES; cursor++) {
    const state = states.plus(cursor * stateLength);
    if (state.bound > budget + 1) continue;
    waiting += expand(state, first.plus(waiting * candidateLength), budget, isExact);
    addStates(1, 0);
  }
  const size = min(waiting, LANES);
  waiting -= size;
  addStates(0, size);
  for (let lane = 0; lane < size; lane++) BATCH[lane] = first.plus(lane * candidateLength);
  if (size > 0) evaluate(BATCH, size, budget, isExact);

  let to = first;
  for (let lane = 0; lane < size; lane++) {
    const child = BATCH[lane];
    if (child.bound > budget) continue;
    if (child.bound === 0) {
      win(child);
      return;
    }
    to.copy(child, candidateLength);
    finishKey(to);
    to = to.plus(candidateLength);
    candidateCount++;
  }
  to.copy(first.plus(size * candidateLength), waiting * candidateLength);
  if (cursor < count || waiting > 0) return;
  if (candidateCount > 0) enter(Stage.Sort);
  else endWithNothing();
}

function endWithNothing(): void {
  count = 0;
  enter(Stage.Done);
}

function win(candidate: State): void {
  const moves = takeTable<i32>(depth + 1);
  moves[depth] = candidate.move;
  let step = changetype<Step>(candidate.parent.link);
  for (let index = depth - 1; index >= 0; index--, step = step.previous) moves[index] = step.move;
  writeSolution(moves, depth + 1);
  stepLimit = depth;
  endWithNothing();
}

function sort(): void {
  if (continueEntries(candidates, candidateLength, candidateCount, width !== UNLIMITED) && continueSort()) {
    enter(Stage.Filter);
  }
}

function filter(): void {
  const size = min(candidateCount - cursor, LANES);
  filterBatch(cursor, size, width, cursor + size === candidateCount);
  cursor += size;
  if (cursor < candidateCount && keptCount < width) return;
  setTop(changetype<usize>(kept.from(keptCount)));
  newLayer = changetype<State>(takeTable<v128>(stepsLength() + <i64>keptCount * stateLength));
  lowestBound = PRUNED;
  enter(Stage.Copy);
}

/** Two steps fill a vector. */
function stepsLength(): i32 {
  return (keptCount + 1) >> 1;
}

function copyKept(): void {
  const end = min(cursor + statesAtATime(), keptCount);
  addWork((end - cursor) * (20 + stateLength));
  for (; cursor < end; cursor++) {
    const state = newLayer.plus(stepsLength() + cursor * stateLength);
    state.copy(kept[cursor], candidateLength);
    finishState(state);
    const step = changetype<Records<Step>>(newLayer)[cursor];
    step.previous = changetype<Step>(state.parent.link);
    step.move = state.move;
    // This is where the step will lie after the slide.
    state.link = changetype<usize>(changetype<Records<Step>>(states)[cursor]);
    lowestBound = min(lowestBound, state.bound);
  }
  if (cursor === keptCount) enter(Stage.Slide);
}

function slideDown(): void {
  const total = stepsLength() + keptCount * stateLength;
  const length = min(total - cursor, statesAtATime() * stateLength);
  memory.copy(changetype<usize>(states.plus(cursor)), changetype<usize>(newLayer.plus(cursor)), 16 * length);
  addWork(length / 16);
  cursor += length;
  if (cursor < total) return;
  setLayer(states.plus(stepsLength()), keptCount, depth + 1);
  candidateCount = 0;
  enter(Stage.Done);
}
