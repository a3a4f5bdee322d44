import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { redraw } from "../redraw.js";
import type { End, Field, Ground } from "./field.js";
import type { Showing } from "./showing.js";

const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Else Chromium takes a quick stroke for a fling, and drops the next tap. */
const keepTouch = (event: TouchEvent): void => event.preventDefault();

/** Draws a field and a search's marks, and edits the field by pointer or by keys. */
export class Board {
  tool: Ground = "wall";
  readonly #field: Field;
  readonly #onEdit: () => void;
  #cursor: number;
  /** What the pointer is laying or dragging, or the end that the keys carry. */
  #held: Ground | End | undefined;
  #pointerId: number | undefined;
  #usesKeys: boolean = false;

  constructor(field: Field, onEdit: () => void) {
    this.#field = field;
    this.#onEdit = onEdit;
    this.#cursor = field.ends.start;
  }

  render(showing: Showing | undefined): TemplateResult {
    const field = this.#field;
    const { width, height, ground, ends } = field;
    const squares = (name: string, has: (cell: number) => boolean): SVGTemplateResult => {
      const outlines = ground.map((_, cell) => (has(cell) ? `M${this.#point(cell, 0)}h1v1h-1z` : ""));
      return svg`<path class=${name} d=${outlines.join("")}></path>`;
    };
    const end = (name: End): SVGTemplateResult =>
      svg`<g class="end ${name}" transform="translate(${this.#point(ends[name], 0.5)})"><circle r="0.46"></circle><text dy="0.22">${name[0]!.toUpperCase()}</text></g>`;
    const lines = [
      ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`),
      ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`),
    ];
    return html`
      <div class="map" role="application" tabindex="0" aria-label="Map" aria-describedby="map-keys"
        @pointerdown=${this.#press} @pointermove=${this.#drag} @lostpointercapture=${this.#release}
        @touchmove=${keepTouch} @keydown=${this.#key} @blur=${this.#blur}>
        <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
          ${squares("mud", (cell) => ground[cell] === "mud")}
          ${squares("forward", (cell) => showing?.sides[cell] === "forward")}
          ${squares("backward", (cell) => showing?.sides[cell] === "backward")}
          ${squares("latest", (cell) => !showing?.result && showing?.latest === cell)}
          <path class="lines" d=${lines.join("")}></path>
          ${squares("wall", (cell) => ground[cell] === "wall")}
          <polyline class="way ${showing?.result?.status}" points=${(showing?.path ?? []).map((cell) => this.#point(cell, 0.5)).join(" ")}></polyline>
          ${end("start")}${end("goal")}
          ${squares(this.#held ? "cursor holding" : "cursor", (cell) => this.#usesKeys && cell === this.#cursor)}
        </svg>
      </div>
      <p class="unseen" aria-live="polite">${this.#usesKeys ? this.#describe() : nothing}</p>`;
  }

  #point(cell: number, offset: number): string {
    const { x, y } = this.#field.cellAt(cell);
    return `${x + offset},${y + offset}`;
  }

  #describe(): string {
    const field = this.#field;
    const { x, y } = field.cellAt(this.#cursor);
    const what = field.endAt(this.#cursor) ?? field.ground[this.#cursor];
    return `Row ${y + 1}, column ${x + 1}: ${what}${this.#held ? `, carrying the ${this.#held}` : ""}`;
  }

  /** What a stroke that begins at the cursor does. On the tool's own ground, it erases. */
  #take(): Ground | End {
    const isLaid = this.#field.ground[this.#cursor] === this.tool;
    return this.#field.endAt(this.#cursor) ?? (isLaid ? "open" : this.tool);
  }

  /** Moves the cursor, and puts something on each cell along the line, which a quick pointer skips. */
  #moveTo(toX: number, toY: number, what: Ground | End | undefined): void {
    const field = this.#field;
    const { x, y } = field.cellAt(this.#cursor);
    const dx = Math.max(0, Math.min(toX, field.width - 1)) - x;
    const dy = Math.max(0, Math.min(toY, field.height - 1)) - y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
    let isChanged = false;
    for (let step = 0; step <= steps; step++) {
      this.#cursor =
        (y + Math.round((dy * step) / steps)) * field.width + x + Math.round((dx * step) / steps);
      if (what && field.put(what, this.#cursor)) isChanged = true;
    }
    if (isChanged) this.#onEdit();
    redraw();
  }

  #follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top, width } = (currentTarget as Element).firstElementChild!.getBoundingClientRect();
    const side = width / this.#field.width;
    this.#moveTo(Math.floor((clientX - left) / side), Math.floor((clientY - top) / side), this.#held);
  }

  readonly #press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointerId = event.pointerId;
    this.#usesKeys = false;
    this.#held = undefined;
    this.#follow(event);
    this.#held = this.#take();
    this.#follow(event);
  };

  readonly #drag = (event: PointerEvent): void => {
    if (event.pointerId === this.#pointerId) this.#follow(event);
  };

  readonly #release = ({ pointerId }: PointerEvent): void => {
    if (pointerId === this.#pointerId) this.#pointerId = this.#held = undefined;
  };

  readonly #blur = (): void => {
    this.#usesKeys = false;
    this.#held = undefined;
    redraw();
  };

  readonly #key = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const isPress = event.key === " " || event.key === "Enter";
    if (!(arrow || isPress) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#usesKeys = true;
    const { x, y } = this.#field.cellAt(this.#cursor);
    if (arrow) {
      this.#moveTo(x + arrow[0], y + arrow[1], this.#held ?? (event.shiftKey ? this.tool : undefined));
    } else if (this.#held || this.#field.endAt(this.#cursor)) {
      this.#held = this.#held ? undefined : this.#take();
      redraw();
    } else {
      this.#moveTo(x, y, this.#take());
    }
  };
}
