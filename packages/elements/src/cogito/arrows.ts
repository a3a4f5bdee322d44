import type { Size } from "@puzzles/cogito-core";
import type { CogitoMessages, Way } from "./messages.js";

type Place = readonly [row: number, column: number];

const STEPS: Readonly<Record<string, Place>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Past the last line of any board. */
export const FAR: number = 17;
/** How long "R1" waits for a second digit, where there is a line 10. */
const DIGIT_WAIT_MS: number = 900;
/** On a small board, most of a cell would be a long way. */
const LONGEST_SWIPE_PX: number = 40;

export function lineOf(arrow: string): number {
  return Number(arrow.slice(1));
}

/** An arrow stands on the border that it points at, in a grid whose board starts at row and column 1. */
export function placeOf(arrow: string): Place {
  const line = lineOf(arrow);
  const places: Record<string, Place> = { R: [line, FAR], L: [line, 0], D: [FAR, line], U: [0, line] };
  return places[arrow[0]!]!;
}

export function nameOf(arrow: string, text: CogitoMessages): string {
  return text.arrow(arrow[0] as Way, lineOf(arrow));
}

/** The arrow that an arrow key leads to: the next in line that way, or else round the corner. None for another key. */
export function arrowToward(key: string, from: string, arrows: readonly string[]): string | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const [row, column] = placeOf(from);
  const distanceTo = (arrow: string): number => {
    const [down, across] = [placeOf(arrow)[0] - row, placeOf(arrow)[1] - column];
    const ahead = down * step[0] + across * step[1];
    return ahead > 0 ? ahead + 20 * Math.abs(down * step[1] + across * step[0]) : Infinity;
  };
  return arrows.reduce((best, arrow) => (distanceTo(arrow) < distanceTo(best) ? arrow : best), from);
}

/** The arrow at the end of the line that is swiped along, once the pointer has gone most of a cell. */
export function arrowOfSwipe(
  from: PointerEvent,
  to: PointerEvent,
  [height, width]: Size,
): string | undefined {
  const box = (to.currentTarget as Element).getBoundingClientRect();
  const cell = box.width / width;
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) < Math.min(0.7 * cell, LONGEST_SWIPE_PX)) return undefined;
  const lineAt = (offset: number, lines: number): number =>
    Math.min(lines, Math.max(1, Math.ceil(offset / cell)));
  if (Math.abs(across) > Math.abs(down))
    return `${across > 0 ? "R" : "L"}${lineAt(from.y - box.top, height)}`;
  return `${down > 0 ? "D" : "U"}${lineAt(from.x - box.left, width)}`;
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
