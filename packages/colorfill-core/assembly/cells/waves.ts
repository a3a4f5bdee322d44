// Floods for 128 boards at once. Each array here has a row for each place, with empty margins on both sides.
import { KNIGHT, ORTHOGONAL } from "../../src/solver/kernel/layout";
import { height, modes, width } from "../board";
import { addWork } from "../report";
import { State } from "../state";
import { allIf, NONE } from "../support/bits";
import { Table, takeTable, takeZeroed, unset, Vectors } from "../support/memory";
import { setsToRows } from "../support/transpose";
import {
  isCell,
  jokerCount,
  jokerList,
  jokersOffset,
  pitch,
  placeCount,
  planeCount,
  setLength,
} from "./grid";

/** The forward steps: 0 and 1 are side steps, and 2 to 5 are leaps. */
const STEPS = takeTable<i32>(6);
/** For each step, an array of the lanes in which a cell has the colour of the one a step ahead. */
const LINKS = takeTable<Vectors>(6);
/** For each line of the board, whether a sweep might still change it. */
const DIRTY = takeTable<bool>(256 + 4).from(2);
/** How many jokers one wave may look at. A chain of them through a maze needs a pass for every turn. */
const MOST_JOKER_VISITS = 1 << 19;

let cells = unset<Vectors>();
let jokers = unset<Vectors>();
/** One plane of the colours, or a wave before it is widened. */
let scratch = unset<Vectors>();

export function takeRows(): Vectors {
  const margin = 2 * pitch + 2;
  return takeZeroed<v128>(setLength * 128 + 2 * margin).from(margin);
}

export function prepareWaves(): void {
  STEPS[0] = 1;
  STEPS[1] = pitch;
  STEPS[2] = pitch - 2;
  STEPS[3] = 2 * pitch + 1;
  STEPS[4] = pitch + 2;
  STEPS[5] = 2 * pitch - 1;
  cells = takeRows();
  jokers = takeRows();
  scratch = takeRows();
  for (let place = 0; place < placeCount; place++) cells[place] = allIf(isCell(place));
  for (let step = firstStep(modes); step < endStep(modes); step++) LINKS[step] = takeRows();
}

function firstStep(modeBits: i32): i32 {
  return modeBits & ORTHOGONAL ? 0 : 2;
}

function endStep(modeBits: i32): i32 {
  return modeBits & KNIGHT ? 6 : 2;
}

/** Reads the colours and jokers of up to 128 states. */
export function loadBoards(batch: Table<State>, count: i32): void {
  if (jokerCount > 0) setsToRows(batch, count, jokersOffset, setLength, jokers);
  const bits = scratch;
  const end = placeCount;
  for (let plane = 0; plane < planeCount; plane++) {
    setsToRows(batch, count, jokersOffset + (1 + plane) * setLength, setLength, bits);
    for (let step = firstStep(modes); step < endStep(modes); step++) {
      const links = LINKS[step];
      const ahead = bits.from(STEPS[step]);
      // The first plane starts from the places that are cells, and have a cell ahead.
      const linked = plane === 0 ? cells : links;
      const linkedAhead = plane === 0 ? cells.from(STEPS[step]) : links;
      for (let at = 0; at < end; at++) {
        links[at] = v128.andnot(v128.and(linked[at], linkedAhead[at]), v128.xor(bits[at], ahead[at]));
      }
      addWork(end);
    }
  }
}

/** Grows `flood` through cells of equal colour, by sweeping down and up the board until nothing changes. */
export function grow(flood: Vectors, mode: i32): void {
  const linesCrossed = mode === KNIGHT ? 2 : 1;
  DIRTY.fill(true, height);
  for (let isDown = true, isBusy = true; isBusy; isDown = !isDown) {
    isBusy = false;
    for (let count = 0; count < height; count++) {
      const line = isDown ? count : height - 1 - count;
      if (!DIRTY[line]) continue;
      DIRTY[line] = false;
      let hasGrown = false;
      for (let step = firstStep(mode); step < endStep(mode); step += 2) {
        if (sweepLine(flood, line, step, isDown)) hasGrown = true;
      }
      if (!hasGrown) continue;
      isBusy = true;
      DIRTY.from(line - linesCrossed).fill(true, 2 * linesCrossed + 1);
    }
  }
}

/** Pulls the flood into one line along `step` and the step after it, both ways. */
function sweepLine(flood: Vectors, line: i32, step: i32, isForward: bool): bool {
  const stepA = STEPS[step];
  const stepB = STEPS[step + 1];
  const stride = isForward ? 1 : -1;
  const first = line * pitch + (isForward ? 0 : width - 1);
  let row = flood.from(first);
  let linksA = LINKS[step].from(first);
  let linksB = LINKS[step + 1].from(first);
  let gained = NONE;
  for (const end = row.from(stride * width); row !== end; row = row.from(stride)) {
    const old = row[0];
    const pulled = v128.or(inline.always(pull(row, linksA, stepA)), inline.always(pull(row, linksB, stepB)));
    gained = v128.or(gained, v128.andnot(pulled, old));
    row[0] = v128.or(old, pulled);
    linksA = linksA.from(stride);
    linksB = linksB.from(stride);
  }
  addWork(4 + 2 * width);
  return v128.any_true(gained);
}

function pull(row: Vectors, links: Vectors, step: i32): v128 {
  return v128.or(v128.and(row[step], links[0]), v128.and(row[-step], links[-step]));
}

/** Widens `wave` to all that could be in a flood one move later, whatever that move's colour and mode. */
export function advance(wave: Vectors): void {
  fireAll(wave);
  const before = scratch;
  before.copy(wave, placeCount);
  for (let step = firstStep(modes); step < endStep(modes); step++) {
    const ahead = before.from(STEPS[step]);
    const behind = before.from(-STEPS[step]);
    for (let at = 0, mask = cells, end = placeCount; at < end; at++) {
      wave[at] = v128.or(wave[at], v128.and(v128.or(ahead[at], behind[at]), mask[at]));
    }
    addWork(placeCount);
  }
  if (modes & ORTHOGONAL) grow(wave, ORTHOGONAL);
  if (modes & KNIGHT) grow(wave, KNIGHT);
}

function fireAll(wave: Vectors): void {
  for (let isDown = true, isBusy = true, visits = 0; isBusy; isDown = !isDown, visits += jokerCount) {
    if (visits > MOST_JOKER_VISITS) {
      // A wave that holds too much only weakens the bound.
      wave.copy(cells, placeCount);
      return;
    }
    let chained = NONE;
    for (let index = 0; index < jokerCount; index++) {
      const at = jokerList[isDown ? index : jokerCount - 1 - index];
      const lit = v128.and(wave[at], jokers[at]);
      chained = v128.or(chained, v128.or(paint(wave, at - 1, lit), paint(wave, at + 1, lit)));
      chained = v128.or(chained, v128.or(paint(wave, at - pitch, lit), paint(wave, at + pitch, lit)));
    }
    isBusy = v128.any_true(chained);
    addWork(8 * jokerCount);
  }
}

/** Returns the lanes in which this sets off another joker. */
function paint(wave: Vectors, at: i32, lanes: v128): v128 {
  const fresh = v128.andnot(v128.and(lanes, cells[at]), wave[at]);
  wave[at] = v128.or(wave[at], fresh);
  return v128.and(fresh, jokers[at]);
}
