import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Progress } from "@puzzles/search";
import { counted, duration, figure } from "../terminal/text.js";
import type { Origin } from "./input.js";
import { REDRAW_MS, SHOWS_PROGRESS, timeLeft } from "./run.js";

async function countLines(path: string): Promise<number> {
  // A pipe can be read only once.
  if (path === "-" || !(await stat(path)).isFile()) throw new Error("not a regular file");
  let lines = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) lines++;
  }
  return lines;
}

const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

/** Says how far `solve` and its oldest search are. */
export class SolveProgress {
  /** By the index of their boards. */
  readonly searches = new Map<number, Progress>();
  private lineCounts: readonly number[] = [];
  private last: Origin = { index: -1 };

  constructor(private readonly files: readonly string[]) {
    // Where the lines cannot be counted, no time is estimated.
    if (SHOWS_PROGRESS)
      Promise.all(files.map(countLines))
        .then((counts) => (this.lineCounts = counts))
        .catch(() => {});
  }

  finished(origin: Origin): void {
    this.searches.delete(origin.index);
    this.last = origin;
  }

  readonly describe = (elapsedMs: number): string[] => {
    const { file = "", line = 0, index } = this.last;
    const search = this.searches.get(index + 1);
    if (this.files.length === 0 && process.stdin.isTTY && !search) return [];
    const parts = index < 0 ? [] : [`${counted(index + 1, "board")} done`];
    const linesDone = sum(this.lineCounts.slice(0, this.files.indexOf(file))) + line;
    if (index >= 2) parts.push(...timeLeft(elapsedMs, linesDone / sum(this.lineCounts)));
    if (search && search.ms > REDRAW_MS) {
      const { bestCost, lowerBound, expanded, ms } = search;
      const best = bestCost === null ? "no solution yet" : `best ${bestCost}`;
      parts.push(`${best}, at least ${lowerBound}, ${figure(expanded)} nodes, ${duration(ms)}`);
    }
    return parts;
  };
}
