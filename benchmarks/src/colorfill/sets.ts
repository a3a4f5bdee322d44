import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BoardOptions } from "@puzzles/colorfill-core";

/** The first boards of a public set. */
export interface BoardSet {
  readonly name: string;
  /** Each board as one line of cells. */
  readonly lines: readonly string[];
  readonly setups: readonly BoardOptions[];
  /** The published lengths, or none. */
  readonly shortest: readonly number[];
}

/** Reads NAME.txt and NAME.shortest. `floodtest` alone has grids, and is played from the centre. */
export function readSet(folder: string, name: string, count: number): BoardSet {
  const hasGrids = name === "floodtest";
  const lines = readFileSync(join(folder, `${name}.txt`), "utf8")
    .trim()
    .split(hasGrids ? /\n\s*\n/ : "\n", count)
    .map((board: string): string => board.replace(/\s/g, ""));
  const setups = lines.map((cells: string): BoardOptions => {
    const side = Math.sqrt(cells.length);
    const middle = hasGrids ? (side - 1) / 2 : 0;
    return { board: cells.match(new RegExp(`.{${side}}`, "g"))!, start: [middle, middle] };
  });
  const lengths = join(folder, `${name}.shortest`);
  const shortest = existsSync(lengths)
    ? readFileSync(lengths, "utf8").trim().split(/\s+/, count).map(Number)
    : [];
  return { name, lines, setups, shortest };
}

/** Throws unless these are the published lengths, board by board. */
export function checkLengths(solver: string, set: BoardSet, lengths: readonly number[]): void {
  const wrong = set.shortest.findIndex((length: number, index: number): boolean => lengths[index] !== length);
  if (wrong < 0 && set.shortest.length === set.setups.length) return;
  throw new Error(
    `${solver} on ${set.name}, board ${wrong}: ${lengths[wrong]} moves, not ${set.shortest[wrong]}`,
  );
}
