import { SIDE } from "./board.js";
import type { Shift } from "./shift.js";

/** The lines that have arrows. */
export type ArrowLines = Readonly<Record<Shift["axis"], readonly number[]>>;

/** One shift of a press, worked out from the arrow's own: its line, by one cell, the way it points. */
type Part = (arrow: Shift) => Shift | undefined;

export interface BuiltInRule {
  readonly arrows: ArrowLines;
  readonly parts: readonly Part[];
}

const ALL: ArrowLines = { row: [1, 2, 3, 4, 5, 6, 7, 8, 9], column: [1, 2, 3, 4, 5, 6, 7, 8, 9] };
const FEWER: ArrowLines = { row: [1, 4, 5, 6, 8, 9], column: [1, 2, 4, 5, 6, 8, 9] };
const MIDDLE: number = 5;

const along: Part = (arrow) => arrow;
const twice: Part = (arrow) => ({ ...arrow, by: 2 * arrow.by });
const against: Part = (arrow) => ({ ...arrow, by: -arrow.by });
const crossing: Part = ({ axis, line, by }) => ({ axis: axis === "row" ? "column" : "row", line, by: -by });
const mirrorAgainst: Part = ({ axis, line, by }) => ({ axis, line: SIDE + 1 - line, by: -by });
const mirrorAlong: Part = (arrow) =>
  arrow.line === MIDDLE ? undefined : { ...arrow, line: SIDE + 1 - arrow.line };
const next: Part = (arrow) => ({ ...arrow, line: (arrow.line % SIDE) + 1 });
const twoAway: Part = (arrow) => {
  const line = arrow.line + (arrow.axis === "row" ? 2 : -2);
  return line >= 1 && line <= SIDE ? { ...arrow, line } : next(arrow);
};

/** Rules 1 to 12. */
export const RULES: readonly BuiltInRule[] = [
  { arrows: ALL, parts: [along] },
  { arrows: ALL, parts: [twice] },
  { arrows: ALL, parts: [crossing] },
  { arrows: FEWER, parts: [along] },
  { arrows: ALL, parts: [against] },
  { arrows: ALL, parts: [mirrorAgainst] },
  { arrows: ALL, parts: [mirrorAgainst, along] },
  { arrows: ALL, parts: [along, crossing] },
  { arrows: ALL, parts: [along, mirrorAlong] },
  { arrows: FEWER, parts: [along, crossing] },
  { arrows: ALL, parts: [along, next] },
  { arrows: ALL, parts: [along, twoAway] },
];
