// The moves of the game with one mode and no jokers.
// A kept state's body is its reach, its frontier (the reached regions whose colour has not been played since),
// the colours left, and the colours that may be played next.
import { allColors, colorBit, colorCount } from "../board";
import { addMove } from "../solution";
import { candidateBytes, HEADER, linkOf, moveOf, setLayout, setOrigin } from "../state";
import { take, takeZeroed } from "../support/arena";
import { addBit, copyVectors, countBits, intersects, orInto } from "../support/bits";
import { addWork } from "../support/work";
import { colorOf, lastColor, neighborsOf, regionCount } from "./graph";
import { addNeighbors, clearable, clearColors, prepareReach, regionsOf, setBytes } from "./reach";

// Numbered outward, a region's neighbours mostly fit two adjacent vectors of a set. That is its window:
// the two vectors, their offset in the set (or TOO_WIDE), and the address of its colour's gain.
const WINDOW_BYTES: usize = 48;
const TOO_WIDE: u32 = 1;

let windows: usize = 0;
/** For each colour, the regions that it would reach. All are empty between expansions. */
let gains: usize = 0;
let scratch: usize = 0;

export function prepareMoves(): void {
  prepareReach();
  const free = <u32>popcnt(clearable) + u32(lastColor >= 0);
  setLayout(HEADER + setBytes, HEADER + 2 * setBytes + 16, setBytes, true, free);
  gains = takeZeroed(colorCount * setBytes + 32);
  scratch = take(2 * setBytes);
  windows = takeZeroed(regionCount * WINDOW_BYTES);
  for (let region: u32 = 0; region < regionCount; region++) makeWindow(region);
}

function makeWindow(region: u32): void {
  const window = windows + region * WINDOW_BYTES;
  const end = neighborsOf(region + 1);
  let low = region;
  let high = region;
  for (let next = neighborsOf(region); next < end; next += 4) {
    low = min(low, load<u32>(next));
    high = max(high, load<u32>(next));
  }
  const offset = (low >> 7) << 4;
  const fits = (high >> 7) - (low >> 7) < 2;
  if (fits) addNeighbors(window - offset, region);
  store<u32>(window, fits ? offset : TOO_WIDE, 32);
  store<u32>(window, gains + colorOf(region) * setBytes, 36);
}

function tailOf(state: usize): usize {
  return state + HEADER + 2 * setBytes;
}

function writeStart(reach: usize, isWritten: bool): u64 {
  memory.fill(reach, 0, setBytes);
  addBit(reach, 0);
  addNeighbors(reach, 0);
  return clearColors(reach, clearable, isWritten);
}

export function writeRoot(state: usize): void {
  store<u64>(tailOf(state), writeStart(state + HEADER, false));
  store<u64>(tailOf(state), allColors(), 8);
  copyVectors(state + HEADER + setBytes, state + HEADER, setBytes);
}

/** Writes the children from `to` on, and returns their end. A move that reaches nothing new can wait. */
export function expand(state: usize, to: usize, isExact: bool): usize {
  const bytes = setBytes;
  const reach = state + HEADER;
  for (let at: usize = 0; at < bytes; at += 8) {
    for (let frontier = load<u64>(reach + bytes + at); frontier !== 0; frontier &= frontier - 1) {
      const region = <u32>at * 8 + <u32>ctz(frontier);
      const window = windows + region * WINDOW_BYTES;
      const offset = load<u32>(window, 32);
      const gain = load<u32>(window, 36);
      if (offset === TOO_WIDE) {
        addNeighbors(gain, region);
      } else {
        orInto(gain + offset, v128.load(window));
        orInto(gain + offset + 16, v128.load(window, 16));
      }
    }
  }
  const playable = isExact ? load<u64>(tailOf(state), 8) : allColors();
  for (let color: u32 = 0, gain = gains; color < colorCount; color++, gain += bytes) {
    let fresh = i64x2.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const before = v128.load(reach + at);
      const added = v128.load(gain + at);
      fresh = v128.or(fresh, v128.andnot(added, before));
      v128.store(to + at, v128.or(before, added), HEADER);
      v128.store(gain + at, i64x2.splat(0));
    }
    setOrigin(to, state, color);
    to += candidateBytes * (u32(v128.any_true(fresh)) & <u32>(playable >> color));
  }
  addWork(24 + (colorCount * bytes) / 16);
  return to;
}

/** Makes the free moves of a candidate that has passed the bound. */
export function finishKey(candidate: usize): u64 {
  return clearColors(candidate + HEADER, load<u64>(tailOf(linkOf(candidate))), false);
}

/**
 * Fills in the rest of a kept state.
 *
 * If move a reaches no region of colour b, then "b a" reaches all that "a b" does. So b is skipped after a
 * when it is also the lower colour. The swapped pair may be skipped in its turn, but only for one that
 * reaches as much and ends on a still higher colour, so some such pair is always searched.
 */
export function finishState(state: usize): void {
  const bytes = setBytes;
  const parent = linkOf(state);
  const move = moveOf(state);
  const played = regionsOf(move);
  for (let at: usize = 0; at < bytes; at += 16) {
    const fresh = v128.andnot(v128.load(state + at, HEADER), v128.load(parent + at, HEADER));
    const waiting = v128.andnot(v128.load(parent + bytes + at, HEADER), v128.load(played + at));
    v128.store(scratch + at, fresh);
    v128.store(state + bytes + at, v128.or(waiting, fresh), HEADER);
  }
  let playable = ~(colorBit(move) - 1);
  for (let color: u32 = 0; color < move; color++) {
    playable |= u64(intersects(scratch, regionsOf(color), bytes)) << color;
  }
  store<u64>(tailOf(state), finishKey(state));
  store<u64>(tailOf(state), playable, 8);
}

/** Writes the solution whose counted moves are given, with the free moves in their places. */
export function writeSolution(steps: usize, count: u32): void {
  const reach = scratch;
  const before = scratch + setBytes;
  let left = writeStart(reach, true);
  for (let step: u32 = 0; step < count; step++) {
    const color = load<u8>(steps + step);
    addMove(color);
    copyVectors(before, reach, setBytes);
    for (let at: usize = 0; at < setBytes; at += 8) {
      let played = load<u64>(before + at) & load<u64>(regionsOf(color) + at);
      for (; played !== 0; played &= played - 1) addNeighbors(reach, <u32>at * 8 + <u32>ctz(played));
    }
    left = clearColors(reach, left, true);
  }
  assert(left === 0 && countBits(reach, setBytes) === regionCount);
  if (lastColor >= 0) addMove(lastColor);
}
