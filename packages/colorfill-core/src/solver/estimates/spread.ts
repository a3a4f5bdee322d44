import { forEachNeighbor } from "../../neighbors.js";
import { besideJokers, type Grid, isConnected } from "../model/grid.js";
import { eachMode, type Modes } from "../modes.js";

/**
 * A bound that holds in every game. A cell that no joker can paint keeps its colour until it is in a flood, so
 * that colour is played no sooner than a flood can get there. Each colour needs a move of its own.
 */
export function spread(grid: Grid, modes: Modes): number {
  const times = arrivalTimes(grid, modes);
  const painted = besideJokers(grid);
  // Where leaps cannot reach every cell, a win need not flood them all. Only the count of colours holds then.
  const latest = modes === "both" || isConnected(grid, modes) ? Infinity : 1;
  const colorTimes = new Array<number>(grid.palette.length).fill(0);
  let bound = 1;
  for (const [cell, color] of grid.colors.entries()) {
    const time = Math.min(times[cell]!, latest);
    bound = Math.max(bound, time);
    if (!painted[cell]) colorTimes[color] = Math.max(colorTimes[color]!, time);
  }
  const latestFirst = colorTimes.filter(Boolean).sort((a: number, b: number): number => b - a);
  return Math.max(bound, ...latestFirst.map((time: number, later: number): number => time + later));
}

/** For each cell, the fewest moves after which it could be in a flood, if a move played every colour at once. */
function arrivalTimes({ height, width, start, colors, jokers }: Grid, modes: Modes): number[] {
  const times = new Array<number>(colors.length).fill(Infinity);
  const jokerCells = new Set(jokers);
  const allowed = eachMode(modes);
  let time = 0;
  let wave: number[] = [];
  const reach = (cell: number): void => {
    if (times[cell]! <= time) return;
    times[cell] = time;
    wave.push(cell);
  };
  const step = (cell: number, visit: (next: number) => void): void => {
    for (const mode of allowed) forEachNeighbor(cell, height, width, mode, visit);
  };
  const fire = (cell: number): void => {
    if (jokerCells.has(cell)) forEachNeighbor(cell, height, width, "orthogonal", reach);
  };

  // The lists grow while they are walked, which makes jokers chain and floods spread.
  for (reach(start); wave.length > 0; ) {
    for (const cell of wave)
      step(cell, (next: number): void => void (colors[next] === colors[cell] && reach(next)));
    const flooded = wave;
    wave = [];
    time++;
    flooded.forEach(fire);
    for (const cell of wave) fire(cell);
    for (const cell of [...flooded, ...wave]) step(cell, reach);
  }
  return times;
}
