// One exact search goes down layer by layer, looking only for solutions shorter than the best so far.
// Each time its layer has grown enough, a dive (a beam search) sets out from that layer's best states.
// So the dives widen just as the proof gets dear, and a better solution makes the rest of the proof cheaper.
import { evaluate, writeRoot, writeSolution } from "../model";
import { boundOf, freeMoves, setOrigin, stateBytes, statesAtATime } from "../state";
import { take } from "../support/arena";
import { copyVectors } from "../support/bits";
import { addGenerated, addWork } from "../support/work";
import {
  beginLayer,
  candidateCount,
  continueLayer,
  count,
  depth,
  lowestBound,
  resetLayers,
  setLayer,
  states,
  stepLimit,
  UNLIMITED,
} from "./layer";
import { keyByScore } from "./order";
import { beginSort, continueSort, setEntry, stateAt } from "./sort";

const FIRST_WIDTH: u32 = 16;
/** The second dive waits for a layer of this size, and each later one for a layer GROWTH times the last. */
const SECOND_DIVE_AT: u32 = 400;
const GROWTH: u32 = 3;
/** Those dives take one state in so many. */
const SHARE: u32 = 12;

enum Task {
  Prove,
  ScoreStarts,
  ChooseStarts,
  Dive,
  Finished,
}

/** No solution has fewer moves. */
export let lowerBound: u32 = 0;
/** The dives that have ended. */
export let dives: u32 = 0;
/** The most states held at once. */
export let peakStored: u32 = 0;

let task: Task = Task.Finished;
let diveWidth: u32 = 0;
let nextDiveAt: u32 = 0;
let scored: u32 = 0;
// The exact search's layer, while a dive works above it.
let savedStates: usize = 0;
let savedCount: u32 = 0;
let savedDepth: u32 = 0;

export function storedStates(): u32 {
  return count + candidateCount + (task === Task.Dive ? savedCount : 0);
}

export function resetSchedule(): void {
  resetLayers(0);
  lowerBound = dives = peakStored = 0;
  task = Task.Finished;
}

/** Starts to look for a solution of at most `mostMoves`. */
export function beginSearch(mostMoves: i32): void {
  resetLayers(mostMoves - freeMoves);
  nextDiveAt = FIRST_WIDTH;
  const root = take(stateBytes);
  writeRoot(root);
  addGenerated(1);
  setOrigin(root, 0, 0);
  evaluate(root, 1, mostMoves, true);
  setLayer(root, 1, 0);
  if (boundOf(root) > 0) {
    continueProof(boundOf(root));
    return;
  }
  if (stepLimit >= 0) writeSolution(0, 0);
  lowerBound = freeMoves;
}

/** Works for a short while. Returns true once it is proved that no shorter solution is left to find. */
export function continueSearch(): bool {
  if (task === Task.ScoreStarts) {
    scoreStarts();
  } else if (task === Task.ChooseStarts) {
    if (continueSort()) beginDive();
  } else if (task !== Task.Finished && continueLayer()) {
    if (task === Task.Prove) endProofLayer();
    else if (count > 0) beginLayer(diveWidth);
    else endDive();
  }
  peakStored = max(peakStored, storedStates());
  return task === Task.Finished;
}

function continueProof(bound: u32): void {
  raiseBound(depth + bound);
  if (task !== Task.Prove) return;
  beginLayer(UNLIMITED);
}

function raiseBound(steps: u32): void {
  lowerBound = min(max(lowerBound, freeMoves + steps), freeMoves + stepLimit + 1);
  task = lowerBound > freeMoves + stepLimit ? Task.Finished : Task.Prove;
}

function endProofLayer(): void {
  if (count === 0) {
    raiseBound(stepLimit + 1);
    return;
  }
  if (count <= nextDiveAt) {
    continueProof(lowestBound);
    return;
  }
  raiseBound(depth + lowestBound);
  if (task === Task.Finished) return;
  diveWidth = dives === 0 ? FIRST_WIDTH : count / SHARE;
  nextDiveAt = max(count * GROWTH, SECOND_DIVE_AT);
  savedStates = states;
  savedCount = count;
  savedDepth = depth;
  beginSort(count);
  scored = 0;
  task = Task.ScoreStarts;
}

function scoreStarts(): void {
  const end = min(scored + statesAtATime, count);
  addWork(2 * (end - scored));
  for (; scored < end; scored++) {
    const state = states + scored * stateBytes;
    setEntry(scored, keyByScore(state), state);
  }
  if (scored === count) task = Task.ChooseStarts;
}

function beginDive(): void {
  const starts = take(<u64>diveWidth * stateBytes);
  for (let index: u32 = 0; index < diveWidth; index++) {
    copyVectors(starts + index * stateBytes, stateAt(index), stateBytes);
  }
  setLayer(starts, diveWidth, depth);
  beginLayer(diveWidth);
  task = Task.Dive;
}

function endDive(): void {
  dives++;
  setLayer(savedStates, savedCount, savedDepth);
  continueProof(0);
}
