import type { Size } from "@puzzles/cogito-core";

/** How long "R1" waits for a second digit, where there is a line 10. */
const DIGIT_WAIT_MS: number = 900;
/** On a small board, most of a cell would be a long way. */
const LONGEST_SWIPE_PX: number = 40;

/** Reads a swipe along a line of the board as the arrow at that end of it. */
export class Swipe {
  #from: PointerEvent | undefined;

  begin(event: PointerEvent): void {
    this.#from = event.button === 0 ? event : undefined;
  }

  end(): void {
    this.#from = undefined;
  }

  /** The arrow, once the pointer has gone most of a cell. One swipe gives one arrow. */
  follow(event: PointerEvent, [height, width]: Size): string | undefined {
    const from = this.#from;
    if (!from) return undefined;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const cell = box.width / width;
    const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(across, down) < Math.min(0.7 * cell, LONGEST_SWIPE_PX)) return undefined;
    this.end();
    const lineAt = (offset: number, lines: number): number =>
      Math.min(lines, Math.max(1, Math.ceil(offset / cell)));
    if (Math.abs(across) > Math.abs(down))
      return `${across > 0 ? "R" : "L"}${lineAt(from.clientY - box.top, height)}`;
    return `${down > 0 ? "D" : "U"}${lineAt(from.clientX - box.left, width)}`;
  }
}

/** Reads an arrow that is typed as it is written: R, then 3; or R, 1, 2. */
export class Typing {
  readonly #press: (arrow: string) => void;
  #typed: string = "";
  #wait: ReturnType<typeof setTimeout> | undefined;

  constructor(press: (arrow: string) => void) {
    this.#press = press;
  }

  /** Tells whether the key was part of an arrow. Where "R1" may go on, a pause or any other key ends it. */
  read(key: string, [height, width]: Size): boolean {
    // Some keyboards need Shift for digits.
    if (key === "Shift") return false;
    const typed = this.#typed + key;
    if (/^[RLDU](?:[1-9]|1\d)$/.test(typed)) {
      this.#typed = typed;
      const mayGoOn = typed.slice(1) === "1" && ("RL".includes(typed[0]!) ? height : width) > 9;
      if (mayGoOn) this.#wait = setTimeout(() => this.finish(), DIGIT_WAIT_MS);
      else this.finish();
      return true;
    }
    const hasPressed = this.finish();
    if (/^[rldu]$/i.test(key)) this.#typed = key.toUpperCase();
    return this.#typed !== "" || (hasPressed && key === "Enter");
  }

  /** Presses what has been typed, if that is an arrow, and tells whether it was. */
  finish(): boolean {
    const typed = this.#typed;
    this.clear();
    if (typed.length > 1) this.#press(typed);
    return typed.length > 1;
  }

  clear(): void {
    clearTimeout(this.#wait);
    this.#typed = "";
  }
}
