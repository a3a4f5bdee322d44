// One exact search goes down layer by layer, looking only for solutions shorter than the best so far.
// Each time its layer has grown enough, a dive (a beam search) sets out from that layer's best states.
// So the dives widen just as the proof gets dear, and a better solution makes the rest of the proof cheaper.
import { prepareModel, writeSolution } from "../model";
import { setMoveCount } from "../report";
import { freeMoves, PRUNED, State, stateLength } from "../state";
import { takeTable, unset } from "../support/memory";
import * as layer from "./layer";
import { continueEntries, sortedState } from "./order";
import { beginSort, continueSort } from "./sort";

const FIRST_WIDTH = 16;
/** The second dive waits for a layer of this size, and each later one for a layer GROWTH times the last. */
const SECOND_DIVE_AT = 400;
const GROWTH = 3;
/** Those dives take one state in so many. */
const SHARE = 12;

enum Task {
  Prove,
  ScoreStarts,
  ChooseStarts,
  Dive,
  Finished,
}

/** No solution has fewer moves. */
export let lowerBound = 0;
/** The dives that have ended. */
export let dives = 0;

let task = Task.Finished;
let diveWidth = 0;
let nextDiveAt = 0;
// The exact search's layer, while a dive works above it.
let savedStates = unset<State>();
let savedCount = 0;
let savedDepth = 0;

export function storedStates(): i32 {
  return layer.count + layer.candidateCount + (task === Task.Dive ? savedCount : 0);
}

export function beginSearch(isPlain: bool, mostMoves: i32): void {
  setMoveCount(-1);
  lowerBound = dives = 0;
  nextDiveAt = FIRST_WIDTH;
  prepareModel(isPlain);
  layer.beginLayers(mostMoves - freeMoves, mostMoves);
  if (layer.lowestBound > 0) {
    continueProof(layer.lowestBound);
    return;
  }
  if (layer.stepLimit >= 0) writeSolution(takeTable<i32>(0), 0);
  lowerBound = freeMoves;
  task = Task.Finished;
}

/** Works for a short while. Returns true once it is proved that no shorter solution is left to find. */
export function continueSearch(): bool {
  if (task === Task.ScoreStarts) {
    if (continueEntries(layer.states, stateLength, layer.count, true)) task = Task.ChooseStarts;
  } else if (task === Task.ChooseStarts) {
    if (continueSort()) beginDive();
  } else if (task !== Task.Finished && layer.continueLayer()) {
    if (task === Task.Prove) continueProof(layer.count > 0 ? layer.lowestBound : PRUNED);
    else if (layer.count > 0) layer.beginLayer(diveWidth);
    else endDive();
  }
  return task === Task.Finished;
}

/** Chooses what follows a layer of the proof, from which no fewer than `bound` steps win. */
function continueProof(bound: i32): void {
  const mostMoves = freeMoves + layer.stepLimit;
  lowerBound = min(max(lowerBound, freeMoves + layer.depth + bound), mostMoves + 1);
  if (lowerBound > mostMoves) {
    task = Task.Finished;
  } else if (layer.count <= nextDiveAt) {
    task = Task.Prove;
    layer.beginLayer(layer.UNLIMITED);
  } else {
    task = Task.ScoreStarts;
    beginSort(layer.count);
  }
}

function beginDive(): void {
  savedStates = layer.states;
  savedCount = layer.count;
  savedDepth = layer.depth;
  diveWidth = dives === 0 ? FIRST_WIDTH : savedCount / SHARE;
  nextDiveAt = max(savedCount * GROWTH, SECOND_DIVE_AT);
  const starts = changetype<State>(takeTable<v128>(<i64>diveWidth * stateLength));
  for (let rank = 0; rank < diveWidth; rank++)
    starts.plus(rank * stateLength).copy(sortedState(rank), stateLength);
  layer.setLayer(starts, diveWidth, savedDepth);
  layer.beginLayer(diveWidth);
  task = Task.Dive;
}

function endDive(): void {
  dives++;
  layer.setLayer(savedStates, savedCount, savedDepth);
  continueProof(0);
}
