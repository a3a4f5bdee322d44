// Floods for 128 boards at once. Each array here has a row for each place, with empty margins on both sides.
import { KNIGHT, ORTHOGONAL } from "../../src/solver/kernel/layout";
import { height, modes, width } from "../board";
import { take, takeZeroed } from "../support/arena";
import { orInto } from "../support/bits";
import { setsToRows } from "../support/transpose";
import { addWork } from "../support/work";
import {
  isCell,
  jokerList,
  jokerListEnd,
  jokersOffset,
  pitch,
  placeCount,
  planeCount,
  planesOffset,
  setBytes,
} from "./grid";

/** The forward steps, as distances between rows: 0 and 1 are side steps, and 2 to 5 are leaps. */
const STEPS: usize = memory.data(24, 4);
/** For each step, an array of the lanes in which a cell has the colour of the one a step ahead. */
const LINKS: usize = memory.data(24, 4);
/** For each line of the board, whether a sweep might still change it. */
const DIRTY: usize = memory.data(256 + 4) + 2;
/** How many jokers one wave may look at. A chain of them through a maze needs a pass for every turn. */
const MOST_JOKER_VISITS: u32 = 1 << 19;

let cells: usize = 0;
let jokers: usize = 0;
let planes: usize = 0;
let before: usize = 0;

export function takeRows(): usize {
  const margin = 16 * (2 * pitch + 2);
  return takeZeroed(setBytes * 128 + 2 * margin) + margin;
}

export function prepareWaves(): void {
  store<u32>(STEPS, 16);
  store<u32>(STEPS, 16 * pitch, 4);
  store<u32>(STEPS, 16 * (pitch - 2), 8);
  store<u32>(STEPS, 16 * (2 * pitch + 1), 12);
  store<u32>(STEPS, 16 * (pitch + 2), 16);
  store<u32>(STEPS, 16 * (2 * pitch - 1), 20);
  for (let step = firstStep(modes); step < endStep(modes); step++) store<u32>(LINKS + 4 * step, takeRows());
  cells = takeRows();
  jokers = takeRows();
  before = takeRows();
  planes = take(planeCount * setBytes * 128 + 16 * (2 * pitch + 2));
  for (let place: u32 = 0; place < placeCount; place++) {
    v128.store(cells + 16 * place, i32x4.splat(-i32(isCell(place))));
  }
}

function firstStep(modeBits: u32): u32 {
  return modeBits & ORTHOGONAL ? 0 : 2;
}

function endStep(modeBits: u32): u32 {
  return modeBits & KNIGHT ? 6 : 2;
}

/** Reads the colours and jokers of the 128 states that `table` lists. */
export function loadBoards(table: usize): void {
  if (jokerListEnd > jokerList) setsToRows(table, jokersOffset, setBytes, jokers);
  setsToRows(table, planesOffset, planeCount * setBytes, planes);
  const end: usize = 16 * placeCount;
  for (let step = firstStep(modes); step < endStep(modes); step++) {
    const links = load<u32>(LINKS + 4 * step);
    const ahead = load<u32>(STEPS + 4 * step);
    for (let at: usize = 0; at < end; at += 16) {
      v128.store(links + at, v128.and(v128.load(cells + at), v128.load(cells + at + ahead)));
    }
    for (let plane: u32 = 0; plane < planeCount; plane++) {
      const bits = planes + plane * setBytes * 128;
      for (let at: usize = 0; at < end; at += 16) {
        const differs = v128.xor(v128.load(bits + at), v128.load(bits + at + ahead));
        v128.store(links + at, v128.andnot(v128.load(links + at), differs));
      }
    }
    addWork(placeCount * planeCount);
  }
}

/** Grows `flood` through cells of equal colour, by sweeping down and up the board until nothing changes. */
export function grow(flood: usize, mode: u32): void {
  memory.fill(DIRTY, 1, height);
  for (let isDown = true, isBusy = true; isBusy; isDown = !isDown) {
    isBusy = false;
    for (let count: u32 = 0; count < height; count++) {
      const line = isDown ? count : height - 1 - count;
      if (!load<u8>(DIRTY + line)) continue;
      store<u8>(DIRTY + line, 0);
      let hasGrown = false;
      for (let step = firstStep(mode); step < endStep(mode); step += 2) {
        if (sweepLine(flood, line, step, isDown)) hasGrown = true;
      }
      if (!hasGrown) continue;
      isBusy = true;
      for (let near = line - mode; near !== line + mode + 1; near++) store<u8>(DIRTY + near, 1);
    }
  }
}

/** Pulls the flood into one line along `step` and the step after it, both ways. */
function sweepLine(flood: usize, line: u32, step: u32, isForward: bool): bool {
  const stepA = load<u32>(STEPS + 4 * step);
  const stepB = load<u32>(STEPS + 4 * step, 4);
  const toLinksA = load<u32>(LINKS + 4 * step) - flood;
  const toLinksB = load<u32>(LINKS + 4 * step, 4) - flood;
  const stride = isForward ? 16 : -16;
  let row = flood + 16 * (line * pitch + (isForward ? 0 : width - 1));
  let gained = i64x2.splat(0);
  for (const end = row + stride * width; row !== end; row += stride) {
    const old = v128.load(row);
    const pulled = v128.or(
      inline.always(pull(row, stepA, toLinksA)),
      inline.always(pull(row, stepB, toLinksB)),
    );
    gained = v128.or(gained, v128.andnot(pulled, old));
    v128.store(row, v128.or(old, pulled));
  }
  addWork(4 + 2 * width);
  return v128.any_true(gained);
}

function pull(row: usize, step: usize, toLinks: usize): v128 {
  const fromAhead = v128.and(v128.load(row + step), v128.load(row + toLinks));
  return v128.or(fromAhead, v128.and(v128.load(row - step), v128.load(row - step + toLinks)));
}

/** Widens `wave` to all that could be in a flood one move later, whatever that move's colour and mode. */
export function advance(wave: usize): void {
  fireAll(wave);
  const end: usize = 16 * placeCount;
  memory.copy(before, wave, end);
  for (let step = firstStep(modes); step < endStep(modes); step++) {
    const ahead = load<u32>(STEPS + 4 * step);
    for (let at: usize = 0; at < end; at += 16) {
      const near = v128.or(v128.load(before + at + ahead), v128.load(before + at - ahead));
      orInto(wave + at, v128.and(near, v128.load(cells + at)));
    }
    addWork(placeCount);
  }
  if (modes & ORTHOGONAL) grow(wave, ORTHOGONAL);
  if (modes & KNIGHT) grow(wave, KNIGHT);
}

function fireAll(wave: usize): void {
  const count = (jokerListEnd - jokerList) / 4;
  for (let isDown = true, isBusy = true, visits: u32 = 0; isBusy; isDown = !isDown, visits += count) {
    if (visits > MOST_JOKER_VISITS) {
      // A wave that holds too much only weakens the bound.
      memory.copy(wave, cells, 16 * placeCount);
      return;
    }
    let chained = i64x2.splat(0);
    for (let index: u32 = 0; index < count; index++) {
      const at = 16 * load<u32>(jokerList + 4 * (isDown ? index : count - 1 - index));
      const lit = v128.and(v128.load(wave + at), v128.load(jokers + at));
      chained = v128.or(chained, v128.or(paint(wave, at - 16, lit), paint(wave, at + 16, lit)));
      chained = v128.or(
        chained,
        v128.or(paint(wave, at - 16 * pitch, lit), paint(wave, at + 16 * pitch, lit)),
      );
    }
    isBusy = v128.any_true(chained);
    addWork(8 * count);
  }
}

/** Returns the lanes in which this sets off another joker. */
function paint(wave: usize, at: usize, lanes: v128): v128 {
  const fresh = v128.andnot(v128.and(lanes, v128.load(cells + at)), v128.load(wave + at));
  orInto(wave + at, fresh);
  return v128.and(fresh, v128.load(jokers + at));
}
