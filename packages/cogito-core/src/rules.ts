import type { Shift } from "./shift.js";

/** The lines that have no arrows. */
type BareLines = Readonly<Record<Shift["axis"], readonly number[]>>;

/**
 * One shift of a press, worked out from the arrow's own: its line, by one cell, the way it points.
 * The board has so many `lines` on the arrow's axis.
 */
type Part = (arrow: Shift, lines: number) => Shift | undefined;

export interface BuiltInRule {
  readonly bare?: BareLines;
  readonly parts: readonly Part[];
}

const BARE: BareLines = { row: [2, 3, 7], column: [3, 7] };

const along: Part = (arrow) => arrow;
const twice: Part = (arrow) => ({ ...arrow, by: 2 * arrow.by });
const against: Part = (arrow) => ({ ...arrow, by: -arrow.by });
const crossing: Part = ({ axis, line, by }) => ({ axis: axis === "row" ? "column" : "row", line, by: -by });
const mirrorAgainst: Part = ({ axis, line, by }, lines) => ({ axis, line: lines + 1 - line, by: -by });
const mirrorAlong: Part = (arrow, lines) =>
  2 * arrow.line === lines + 1 ? undefined : { ...arrow, line: lines + 1 - arrow.line };
const next: Part = (arrow, lines) => ({ ...arrow, line: (arrow.line % lines) + 1 });
const twoAway: Part = (arrow, lines) => {
  const line = arrow.line + (arrow.axis === "row" ? 2 : -2);
  return line >= 1 && line <= lines ? { ...arrow, line } : next(arrow, lines);
};

/** Rules 1 to 12. */
export const RULES: readonly BuiltInRule[] = [
  { parts: [along] },
  { parts: [twice] },
  { parts: [crossing] },
  { bare: BARE, parts: [along] },
  { parts: [against] },
  { parts: [mirrorAgainst] },
  { parts: [mirrorAgainst, along] },
  { parts: [along, crossing] },
  { parts: [along, mirrorAlong] },
  { bare: BARE, parts: [along, crossing] },
  { parts: [along, next] },
  { parts: [along, twoAway] },
];

/** Whether a rule turns rows into columns, which takes as many of each. */
export function needsSquare({ parts }: BuiltInRule): boolean {
  return parts.includes(crossing);
}
