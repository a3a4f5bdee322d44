import { SIDE } from "./motion.js";

/** Reads a swipe along a line of the board as the arrow at that end of it. */
export class Swipe {
  #from: { x: number; y: number } | undefined;

  begin(event: PointerEvent): void {
    this.#from = event.button === 0 ? inCells(event) : undefined;
  }

  end(): void {
    this.#from = undefined;
  }

  /** The arrow, once the pointer has gone most of a cell. One swipe gives one arrow. */
  follow(event: PointerEvent): string | undefined {
    const from = this.#from;
    if (!from) return undefined;
    const to = inCells(event);
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (Math.hypot(across, down) < 0.7) return undefined;
    this.end();
    if (Math.abs(across) > Math.abs(down)) return `${across > 0 ? "R" : "L"}${lineAt(from.y)}`;
    return `${down > 0 ? "D" : "U"}${lineAt(from.x)}`;
  }
}

/** Reads an arrow that is typed as it is written: R, then 3. */
export class Typing {
  way: string | undefined;

  /** The finished arrow, `""` for its first key, and `undefined` for any other key. */
  read(key: string): string | undefined {
    const { way } = this;
    // Some keyboards need Shift for digits.
    if (key === "Shift") return undefined;
    this.way = /^[rldu]$/i.test(key) ? key.toUpperCase() : undefined;
    if (this.way) return "";
    return way && /^[1-9]$/.test(key) ? way + key : undefined;
  }
}

function inCells({ currentTarget, clientX, clientY }: PointerEvent): { x: number; y: number } {
  const { left, top, width, height } = (currentTarget as Element).firstElementChild!.getBoundingClientRect();
  return { x: (SIDE * (clientX - left)) / width, y: (SIDE * (clientY - top)) / height };
}

function lineAt(position: number): number {
  return Math.min(SIDE, Math.max(1, Math.ceil(position)));
}
