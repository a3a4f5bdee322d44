import { duration } from "./text.js";

export const REDRAW_MS: number = 200;
const CLEAR_LINE: string = "\r\x1b[K";

let isDrawn: boolean = false;

/** Makes room for other output. The line comes back by itself. */
export function clearStatusLine(): void {
  if (isDrawn) process.stderr.write(CLEAR_LINE);
  isDrawn = false;
}

/** One line on a terminal's standard error, drawn in place from what `parts` gives. */
export class StatusLine {
  readonly isShown: boolean = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  private readonly started = performance.now();
  private readonly timer: NodeJS.Timeout | undefined;

  constructor(private readonly parts: () => readonly string[]) {
    if (this.isShown) this.timer = setInterval(() => this.draw(), REDRAW_MS).unref();
  }

  /** The part that tells the time left, once this share of the work is done. */
  timeLeft(share: number): string[] {
    const ms = ((performance.now() - this.started) * (1 - share)) / share;
    return share > 0 && share < 1 ? [`about ${duration(ms)} left`] : [];
  }

  close(): void {
    clearInterval(this.timer);
    clearStatusLine();
  }

  private draw(): void {
    const text = this.parts().join(" · ");
    if (text === "") return;
    process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    isDrawn = true;
  }
}
