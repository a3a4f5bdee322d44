import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { icon, icons } from "../shared/icons.js";
import type { CogitoMessages, Way } from "./messages.js";

type Place = readonly [row: number, column: number];

export interface ArrowState {
  /** The one arrow that Tab reaches. The arrow keys reach the others. */
  current: string | undefined;
  hinted: string | null | undefined;
  /** Just pressed, or being previewed. */
  lit: string | undefined;
  disabled: boolean;
}

export interface ArrowInput {
  point(arrow: string | undefined): void;
  press(arrow: string, byTouch: boolean): void;
  focus(arrow: string): void;
}

const STEPS: Readonly<Record<string, Place>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const DIRECTIONS: Readonly<Record<Way, string>> = { R: "right", L: "left", D: "down", U: "up" };

/** Past the last line of any board. */
const FAR: number = 17;

export function lineOf(arrow: string): number {
  return Number(arrow.slice(1));
}

/** An arrow stands on the border that it points at, in a grid whose board starts at row and column 1. */
function placeOf(arrow: string): Place {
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

/** The numbers of the rows or of the columns, which the rules' texts and the keys go by. */
export function renderNumbers(axis: "rows" | "columns", count: number): TemplateResult {
  return html`<div class="line-numbers ${axis}" part="numbers" aria-hidden="true">${Array.from({ length: count }, (_, index) => html`<span>${index + 1}</span>`)}</div>`;
}

export function renderArrow(
  arrow: string,
  state: ArrowState,
  input: ArrowInput,
  text: CogitoMessages,
): TemplateResult {
  // The first track of the styles' grid holds the lines' numbers.
  const [row, column] = placeOf(arrow).map((place) => (place === FAR ? -2 : place + 2));
  const marks = `${arrow === state.hinted ? "hinted" : ""} ${arrow === state.lit ? "lit" : ""}`;
  const hover = (to: string | undefined) => (event: PointerEvent) =>
    event.pointerType === "mouse" && input.point(to);
  const focus = (event: Event): void => {
    input.focus(arrow);
    if ((event.target as Element).matches(":focus-visible")) input.point(arrow);
  };
  return html`
    <button
      class="arrow ${marks}"
      part="arrow arrow-${DIRECTIONS[arrow[0] as Way]} ${marks}"
      style=${styleMap({ "grid-area": `${row} / ${column}` })}
      data-arrow=${arrow}
      tabindex=${arrow === state.current ? 0 : -1}
      aria-label=${nameOf(arrow, text)}
      aria-disabled=${state.disabled}
      @click=${(event: PointerEvent) => input.press(arrow, event.pointerType === "touch")}
      @pointerenter=${hover(arrow)}
      @pointerleave=${hover(undefined)}
      @focus=${focus}
      @blur=${() => input.point(undefined)}
    >${icon(icons.arrow)}</button>`;
}
