// The moves of the game with one mode and no jokers. A candidate's body is its reach. A kept state's goes on with
// its frontier (the reached regions whose colour has not been played since), and then its `Colors`.
import { allColors, colorBit, colorCount, lastColor } from "../board";
import { addMove, addWork } from "../report";
import { candidateLength, State, setLayout } from "../state";
import { addBit, countBits, intersects, listShared, lowestMember, NONE, wordsOf } from "../support/bits";
import { Records, Table, takeRecords, takeTable, takeZeroed, unset, Vectors } from "../support/memory";
import { buildGraph, colorOf, firstEdge, neighbors, regionCount } from "./graph";
import {
  addNeighbors,
  clearable,
  clearColors,
  prepareReach,
  regionsOf,
  setLength,
  wholeColors,
} from "./reach";

@unmanaged
class Colors {
  left: u64;
  playable: u64;
}

/** Numbered outward, a region's neighbours mostly fit two adjacent vectors of a set. */
@unmanaged
class Window {
  low: v128;
  high: v128;
  /** The place of those two in the gain of the region's colour, or null if the neighbours do not fit. */
  target: Vectors | null;
}

let windows = unset<Records<Window>>();
/** For each colour, the regions that it would reach. All are empty between expansions. */
let gains = unset<Vectors>();
let scratch = unset<Vectors>();
/** Room for `writeSolution`. It must take no memory, since the limit would then leave half a solution. */
let played = unset<Table<i32>>();

export function prepareMoves(): void {
  buildGraph();
  prepareReach();
  setLayout(setLength, 2 * setLength + 1, setLength, true, <i32>popcnt(clearable) + i32(lastColor >= 0));
  gains = takeZeroed<v128>(colorCount * setLength + 1);
  scratch = takeTable<v128>(setLength);
  played = takeTable<i32>(regionCount);
  windows = takeRecords<Window>(regionCount);
  for (let region = 0; region < regionCount; region++) {
    let low = region >> 7;
    let high = low;
    for (let edge = firstEdge[region]; edge < firstEdge[region + 1]; edge++) {
      low = min(low, neighbors[edge] >> 7);
      high = max(high, neighbors[edge] >> 7);
    }
    const window = windows[region];
    window.target = high - low < 2 ? gainOf(colorOf[region]).from(low) : null;
    if (window.target) addNeighbors(changetype<Vectors>(window).from(-low), region);
  }
}

function gainOf(color: i32): Vectors {
  return gains.from(color * setLength);
}

function frontierOf(state: State): Vectors {
  return state.body.from(setLength);
}

function colorsOf(state: State): Colors {
  return changetype<Colors>(state.body.from(2 * setLength));
}

function writeStart(reach: Vectors, isWritten: bool): u64 {
  reach.fill(NONE, setLength);
  addBit(reach, 0);
  addNeighbors(reach, 0);
  return clearColors(reach, clearable, isWritten);
}

export function writeRoot(state: State): void {
  colorsOf(state).left = writeStart(state.body, false);
  colorsOf(state).playable = allColors();
  frontierOf(state).copy(state.body, setLength);
}

/** A move that reaches nothing new can wait, and so gives no child. */
export function expand(state: State, to: State, isExact: bool): i32 {
  const length = setLength;
  const frontier = wordsOf(frontierOf(state));
  for (let word = 0; word < 2 * length; word++) {
    for (let bits = frontier[word]; bits !== 0; bits &= bits - 1) {
      const region = lowestMember(word, bits);
      const window = windows[region];
      const target = window.target;
      if (target) {
        target[0] = v128.or(target[0], window.low);
        target[1] = v128.or(target[1], window.high);
      } else {
        addNeighbors(gainOf(colorOf[region]), region);
      }
    }
  }
  const playable = isExact ? colorsOf(state).playable : allColors();
  let count = 0;
  for (let color = 0, gain = gains; color < colorCount; color++, gain = gain.from(length)) {
    const child = to.plus(count * candidateLength);
    let fresh = NONE;
    for (let at = 0; at < length; at++) {
      fresh = v128.or(fresh, v128.andnot(gain[at], state.body[at]));
      child.body[at] = v128.or(state.body[at], gain[at]);
      gain[at] = NONE;
    }
    child.setOrigin(state, color);
    count += i32(v128.any_true(fresh)) & <i32>(playable >> color);
  }
  addWork(24 + colorCount * length);
  return count;
}

/** Makes the free moves of a candidate that has passed the bound. */
export function finishKey(candidate: State): void {
  clearColors(candidate.body, colorsOf(candidate.parent).left, false);
}

/**
 * Fills in the rest of a kept state.
 *
 * If move a reaches no region of colour b, then "b a" reaches all that "a b" does. So b is skipped after a
 * when it is also the lower colour. The swapped pair may be skipped in its turn, but only for one that
 * reaches as much and ends on a still higher colour, so some such pair is always searched.
 */
export function finishState(state: State): void {
  const fresh = scratch;
  for (let at = 0; at < setLength; at++) {
    fresh[at] = v128.andnot(state.body[at], state.parent.body[at]);
    const waiting = v128.andnot(frontierOf(state.parent)[at], regionsOf(state.move)[at]);
    frontierOf(state)[at] = v128.or(waiting, fresh[at]);
  }
  let playable = ~(colorBit(state.move) - 1);
  for (let color = 0; color < state.move; color++) {
    playable |= u64(intersects(fresh, regionsOf(color), setLength)) << color;
  }
  const left = colorsOf(state.parent).left;
  colorsOf(state).left = left ^ wholeColors(state.body, left);
  colorsOf(state).playable = playable;
}

/** Writes the solution whose counted moves are given, with the free moves in their places. */
export function writeSolution(steps: Table<i32>, count: i32): void {
  const reach = scratch;
  let left = writeStart(reach, true);
  for (let step = 0; step < count; step++) {
    addMove(steps[step]);
    const playedCount = listShared(reach, regionsOf(steps[step]), setLength, played);
    for (let index = 0; index < playedCount; index++) addNeighbors(reach, played[index]);
    left = clearColors(reach, left, true);
  }
  assert(left === 0 && countBits(reach, setLength) === regionCount);
  if (lastColor >= 0) addMove(lastColor);
}
