import { createReadStream, statSync } from "node:fs";
import type { Progress } from "@puzzles/cogito-core/solver";
import { counted, duration, figure } from "../terminal/text.js";
import type { Origin } from "./input.js";

const REDRAW_MS: number = 200;
const CLEAR_LINE: string = "\r\x1b[K";

async function countLines(path: string): Promise<number> {
  // A pipe can be read only once.
  if (path === "-" || !statSync(path).isFile()) throw new Error("not a regular file");
  let lines = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) lines++;
  }
  return lines;
}

/** One line on a terminal's standard error, which says how far a batch and its oldest search are. */
export class ProgressLine {
  readonly isShown: boolean = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  private readonly started = performance.now();
  private readonly searches = new Map<number, Progress>();
  private readonly timer: NodeJS.Timeout | undefined;
  private lineCounts: readonly number[] | undefined;
  private last: Origin | undefined;
  private isDrawn = false;

  constructor(private readonly paths: readonly string[]) {
    if (!this.isShown) return;
    this.timer = setInterval(() => this.draw(), REDRAW_MS).unref();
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

  /** Makes room for other output. The line comes back by itself. */
  clear(): void {
    if (this.isDrawn) process.stderr.write(CLEAR_LINE);
    this.isDrawn = false;
  }

  close(): void {
    clearInterval(this.timer);
    this.clear();
  }

  private timeLeft({ file = "", line = 0, index }: Origin): string[] {
    const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
    if (!this.lineCounts?.length || index < 2) return [];
    const share = (sum(this.lineCounts.slice(0, this.paths.indexOf(file))) + line) / sum(this.lineCounts);
    return share < 1
      ? [`about ${duration(((performance.now() - this.started) * (1 - share)) / share)} left`]
      : [];
  }

  private draw(): void {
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
    if (parts.length === 0 || (this.paths.length === 0 && process.stdin.isTTY && !search)) return;
    process.stderr.write(CLEAR_LINE + parts.join(" · ").slice(0, (process.stderr.columns || 80) - 1));
    this.isDrawn = true;
  }
}
