import { NO_CELL } from "../../frame.js";
import type { Grid } from "../../grid.js";
import { eachMode, type Mode, type Modes } from "../../move.js";
import { besideJokers, type Reach } from "./reach.js";

/**
 * A bound that holds in every game. A cell that no joker can paint keeps its colour until it is in a flood, so
 * that colour is played no sooner than a flood can get there, or last if none can. Each needs a move of its own.
 */
export function spread(grid: Grid, modes: Modes, reach: Reach): number {
  const times = arrivalTimes(grid, modes);
  const painted = besideJokers(grid);
  const colorTimes = new Array<number>(grid.palette.length).fill(0);
  let bound = 1;
  for (let place = 0; place < times.length; place++) {
    if (grid.colors[place] === NO_CELL || reach.isStranded[place]) continue;
    const time = times[place]!;
    const color = grid.colors[place]!;
    if (time > bound) bound = time;
    if (time > colorTimes[color]! && !painted[place]) colorTimes[color] = time;
  }
  for (const place of reach.stranded) if (!painted[place]) colorTimes[grid.colors[place]!] = bound;
  const latestFirst = colorTimes.filter(Boolean).sort((a: number, b: number): number => b - a);
  return Math.max(bound, ...latestFirst.map((time: number, later: number): number => time + later));
}

/** For each cell, the fewest moves after which it could be in a flood, if a move played every colour at once. */
export function arrivalTimes({ start, colors, jokers, steps }: Grid, modes: Modes): Int32Array {
  const times = new Int32Array(colors.length);
  const unseen = colors.slice();
  const isJoker = new Uint8Array(colors.length);
  for (const joker of jokers) isJoker[joker] = 1;
  const offsets = eachMode(modes).flatMap((mode: Mode): readonly number[] => steps[mode]);
  const queue = new Int32Array(colors.length);
  let end = 0;
  let time = 0;
  const arrive = (place: number): void => {
    unseen[place] = NO_CELL;
    times[place] = time;
    queue[end++] = place;
  };
  const stepFrom = (place: number, by: readonly number[]): void => {
    for (let side = 0; side < by.length; side++)
      if (unseen[place + by[side]!] !== NO_CELL) arrive(place + by[side]!);
  };

  // The queue grows while it is walked, which makes floods spread and jokers chain.
  arrive(start);
  for (let first = 0; first < end; ) {
    for (let at = first; at < end; at++) {
      const place = queue[at]!;
      for (let side = 0; side < offsets.length; side++) {
        if (unseen[place + offsets[side]!] === colors[place]) arrive(place + offsets[side]!);
      }
    }
    const flooded = end;
    time++;
    for (let at = first; at < end; at++) if (isJoker[queue[at]!]) stepFrom(queue[at]!, steps.orthogonal);
    for (let at = first, burst = end; at < burst; at++) stepFrom(queue[at]!, offsets);
    first = flooded;
  }
  return times;
}
