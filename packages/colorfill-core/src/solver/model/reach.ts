import { NO_CELL } from "../../frame.js";
import { forEachNeighbor, type Grid, reachOf } from "../../grid.js";
import { eachMode, type Modes } from "../../move.js";

/** Which cells no flood can come to hold. That follows from the board's shape, so no move changes it. */
export interface Reach {
  /** Only a joker can paint these, and the flood must end on their colour. */
  readonly stranded: readonly number[];
  /** A 1 for each of them. */
  readonly isStranded: Uint8Array;
}

export function findReach(grid: Grid, modes: Modes): Reach {
  const stranded: number[] = [];
  const isStranded = new Uint8Array(grid.colors.length);
  if (modes !== "knight" && grid.cellCount === grid.height * grid.width) return { stranded, isStranded };
  const reached = reachOf(grid, eachMode(modes));
  for (let place = 0; place < reached.length; place++) {
    if (reached[place] || grid.colors[place] === NO_CELL) continue;
    stranded.push(place);
    isStranded[place] = 1;
  }
  return { stranded, isStranded };
}

/** A 1 for each place beside a joker. */
export function besideJokers({ colors, jokers, steps }: Grid): Uint8Array {
  const marks = new Uint8Array(colors.length);
  for (const joker of jokers) for (const step of steps.orthogonal) marks[joker + step] = 1;
  return marks;
}

/** The colours of the stranded cells that have no joker beside them. With two or more, the game cannot be won. */
export function settledColors(grid: Grid, { stranded }: Reach): number[] {
  const painted = besideJokers(grid);
  const colors = new Set<number>();
  for (const place of stranded) if (!painted[place]) colors.add(grid.colors[place]!);
  return [...colors];
}

/** A colour that the stranded cells might all come to have. Without one, the game cannot be won. */
export function findLastColor(grid: Grid, reach: Reach): number | undefined {
  const settled = settledColors(grid, reach);
  if (settled.length > 1) return undefined;
  // Their own colours come first, since those need the fewest jokers.
  const own = reach.stranded.map((place: number): number => grid.colors[place]!);
  const candidates = settled.length > 0 ? settled : new Set([...own, ...Array(grid.palette.length).keys()]);
  return [...candidates].find((color: number): boolean => {
    const painted = paintableIn(grid, reach, color);
    return reach.stranded.every(
      (place: number): boolean => grid.colors[place] === color || painted[place] === 1,
    );
  });
}

/** Whether a joker that can fire lies beside a stranded cell. If not, a game that has a last colour can be won. */
export function canBeSpoilt(grid: Grid, reach: Reach): boolean {
  if (reach.stranded.length === 0) return false;
  const painted = paintableIn(grid, reach, NO_CELL);
  return reach.stranded.some((place: number): boolean => painted[place] === 1);
}

/** The cells that jokers could give this colour. A joker fires at its first change, so never in its own colour. */
function paintableIn(grid: Grid, { isStranded }: Reach, color: number): Uint8Array {
  const painted = new Uint8Array(isStranded.length);
  const isWaiting = new Uint8Array(isStranded.length);
  const fired: number[] = [];
  for (const joker of grid.jokers) {
    if (grid.colors[joker] === color) continue;
    if (isStranded[joker]) isWaiting[joker] = 1;
    else fired.push(joker);
  }
  const paint = (place: number): void => {
    if (isWaiting[place] && !painted[place]) fired.push(place);
    painted[place] = 1;
  };
  for (const joker of fired) forEachNeighbor(grid, joker, "orthogonal", paint);
  return painted;
}
