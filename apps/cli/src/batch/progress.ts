import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Progress } from "@puzzles/search";
import { REDRAW_MS, StatusLine } from "../terminal/status-line.js";
import { counted, duration, figure } from "../terminal/text.js";
import type { Origin } from "./input.js";

async function countLines(path: string): Promise<number> {
  // A pipe can be read only once.
  if (path === "-" || !(await stat(path)).isFile()) throw new Error("not a regular file");
  let lines = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) lines++;
  }
  return lines;
}

/** Says how far a batch and its oldest search are. */
export class BatchProgress {
  readonly line: StatusLine = new StatusLine(() => this.parts());
  private readonly searches = new Map<number, Progress>();
  private lineCounts: readonly number[] | undefined;
  private last: Origin | undefined;

  constructor(private readonly paths: readonly string[]) {
    if (!this.line.isShown) return;
    Promise.all(paths.map(countLines)).then(
      (counts) => {
        this.lineCounts = counts;
      },
      () => {},
    );
  }

  searching(index: number, progress: Progress): void {
    this.searches.set(index, progress);
  }

  finished(origin: Origin): void {
    this.searches.delete(origin.index);
    this.last = origin;
  }

  private timeLeft({ file = "", line = 0, index }: Origin): string[] {
    const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
    if (!this.lineCounts?.length || index < 2) return [];
    const share = (sum(this.lineCounts.slice(0, this.paths.indexOf(file))) + line) / sum(this.lineCounts);
    return this.line.timeLeft(share);
  }

  private parts(): string[] {
    const parts = this.last
      ? [`${counted(this.last.index + 1, "board")} done`, ...this.timeLeft(this.last)]
      : [];
    const search = this.searches.get((this.last?.index ?? -1) + 1);
    if (search && search.ms > REDRAW_MS) {
      const best = search.bestCost === null ? "no solution yet" : `best ${search.bestCost}`;
      parts.push(
        `${best}, at least ${search.lowerBound}, ${figure(search.expanded)} nodes, ${duration(search.ms)}`,
      );
    }
    return this.paths.length === 0 && process.stdin.isTTY && !search ? [] : parts;
  }
}
