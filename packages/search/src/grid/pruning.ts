import { exceeds } from "../internal/costs.js";
import { allowsStep, CENTRE, type Diagonals, PLACES } from "./steps.js";

/** The direction by which a path reached its start. */
export const NO_DIRECTION: number = 8;

const ROWS: readonly number[] = [0, 1, 2, 0, 1, 2, 0, 1, 2];
const COLUMNS: readonly number[] = [0, 0, 0, 1, 1, 1, 2, 2, 2];

/** The length of a step between two places, at `9 * from + to`; `Infinity` if they do not touch. */
const LENGTHS: readonly number[] = ROWS.flatMap((row, from) =>
  ROWS.map((_, to) => {
    const length = Math.hypot(ROWS[to]! - row, COLUMNS[to]! - COLUMNS[from]!);
    return length < 2 ? length : Infinity;
  }),
);

/** For the same pairs, the places from which a path from the first to the second can take its last step. */
const DETOURS: readonly (readonly number[])[] = LENGTHS.map((_, pair) => {
  const [from, to] = [Math.floor(pair / 9), pair % 9];
  return PLACES.filter((via) => via !== to && LENGTHS[9 * from + via]! + LENGTHS[9 * via + to]! < Infinity);
});

/**
 * The directions in which a path needs to go on, as bits, once it has reached the centre of a neighbourhood in the
 * direction `last`. `costs` has the cost of each place.
 *
 * A step is left out if the cell before the centre has a detour of one or two steps to the same place, and that detour
 * is cheaper, or as cheap and ends with a straight step where this one slants. No cell is lost by this. Of the last
 * steps of all the cheapest paths to a cell, take a straight one if there is one. However the cell before it was reached
 * at its least cost, a detour that ruled this step out would be cheaper still, or would offer a straight last step.
 */
export function onwardDirections(
  diagonals: Diagonals,
  open: number,
  costs: Float64Array,
  last: number,
): number {
  const from = 2 * CENTRE - (PLACES[last] ?? CENTRE);
  let directions = 0;
  for (let direction = 0; direction < 8; direction++) {
    const to = PLACES[direction]!;
    if (to === from || !allowsStep(diagonals, open, CENTRE, to)) continue;
    if (last === NO_DIRECTION || !hasDetour(diagonals, open, costs, from, to)) directions |= 1 << direction;
  }
  return directions;
}

function hasDetour(
  diagonals: Diagonals,
  open: number,
  costs: Float64Array,
  from: number,
  to: number,
): boolean {
  const direct = costVia(costs, from, CENTRE, to);
  const detours = DETOURS[9 * from + to]!;
  for (let index = 0; index < detours.length; index++) {
    const via = detours[index]!;
    const detour = costVia(costs, from, via, to);
    if (detour > direct) continue;
    const isBetter =
      exceeds(direct, detour) || (slants(diagonals, CENTRE, to) && !slants(diagonals, via, to));
    if (!isBetter || !allowsStep(diagonals, open, via, to)) continue;
    if (via === from || allowsStep(diagonals, open, from, via)) return true;
  }
  return false;
}

function costVia(costs: Float64Array, from: number, via: number, to: number): number {
  return LENGTHS[9 * from + via]! * costs[via]! + LENGTHS[9 * via + to]! * costs[to]!;
}

/** A step slants if it is diagonal or, on a map without diagonals, vertical. */
function slants(diagonals: Diagonals, from: number, to: number): boolean {
  return ROWS[from] !== ROWS[to] && (diagonals === "never" || COLUMNS[from] !== COLUMNS[to]);
}
