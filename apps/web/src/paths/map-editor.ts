import { html, nothing, type TemplateResult } from "lit";
import { redraw } from "../redraw.js";
import type { Drawing, End, Ground } from "./drawing.js";
import { type Overlays, renderPicture } from "./picture.js";

const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Else Chromium takes a quick stroke for a fling, and drops the next tap. */
const keepTouch = (event: TouchEvent): void => event.preventDefault();

/** Shows a drawing, and edits it by pointer or by keys. */
export class MapEditor {
  tool: Ground = "wall";
  #cursor: number;
  /** What the pointer is laying or dragging, or the end that the keys carry. */
  #held: Ground | End | undefined;
  #pointerId: number | undefined;
  #usesKeys: boolean = false;

  constructor(
    private readonly drawing: Drawing,
    private readonly onEdit: () => void,
    private readonly onStrokeEnd: () => void,
  ) {
    this.#cursor = drawing.ends.start;
  }

  render(overlays: Overlays): TemplateResult {
    const cursor = this.#usesKeys ? { cell: this.#cursor, isHolding: this.#held !== undefined } : undefined;
    return html`
      <div class="map" role="application" tabindex="0" aria-label="Map" aria-describedby="map-keys"
        @pointerdown=${this.#press} @pointermove=${this.#drag} @lostpointercapture=${this.#release}
        @touchmove=${keepTouch} @keydown=${this.#key} @blur=${this.#blur}>
        ${renderPicture(this.drawing, overlays, cursor)}
      </div>
      <p class="unseen" aria-live="polite">${this.#usesKeys ? this.#describe() : nothing}</p>`;
  }

  #describe(): string {
    const { drawing } = this;
    const { x, y } = drawing.cellAt(this.#cursor);
    const what = drawing.endAt(this.#cursor) ?? drawing.ground[this.#cursor];
    return `Row ${y + 1}, column ${x + 1}: ${what}${this.#held ? `, carrying the ${this.#held}` : ""}`;
  }

  /** What a stroke that begins at the cursor does. On the tool's own ground, it erases. */
  #take(): Ground | End {
    const isLaid = this.drawing.ground[this.#cursor] === this.tool;
    return this.drawing.endAt(this.#cursor) ?? (isLaid ? "open" : this.tool);
  }

  /** Moves the cursor, and puts something on each cell along the line, which a quick pointer skips. */
  #moveTo(toX: number, toY: number, what: Ground | End | undefined): void {
    const { drawing } = this;
    const { x, y } = drawing.cellAt(this.#cursor);
    const dx = Math.max(0, Math.min(toX, drawing.width - 1)) - x;
    const dy = Math.max(0, Math.min(toY, drawing.height - 1)) - y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
    let isChanged = false;
    for (let step = 0; step <= steps; step++) {
      this.#cursor =
        (y + Math.round((dy * step) / steps)) * drawing.width + x + Math.round((dx * step) / steps);
      if (what && drawing.put(what, this.#cursor)) isChanged = true;
    }
    if (isChanged) this.onEdit();
    if (isChanged && this.#usesKeys) this.onStrokeEnd();
    redraw();
  }

  #follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top, width } = (currentTarget as Element).firstElementChild!.getBoundingClientRect();
    const side = width / this.drawing.width;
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
    if (pointerId !== this.#pointerId) return;
    this.#pointerId = this.#held = undefined;
    this.onStrokeEnd();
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
    const { x, y } = this.drawing.cellAt(this.#cursor);
    if (arrow) {
      this.#moveTo(x + arrow[0], y + arrow[1], this.#held ?? (event.shiftKey ? this.tool : undefined));
    } else if (this.#held || this.drawing.endAt(this.#cursor)) {
      this.#held = this.#held ? undefined : this.#take();
      redraw();
    } else {
      this.#moveTo(x, y, this.#take());
    }
  };
}
