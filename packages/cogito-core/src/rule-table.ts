import { checkField, PuzzleError, quote, wholeNumber } from "@puzzles/kit/internal";
import * as v from "valibot";
import { limits } from "./limits.js";
import { checkArrow, type Move } from "./move.js";
import { type BuiltInRule, needsSquare, RULES } from "./rules.js";
import type { Shift } from "./shift.js";
import { checkSize, countLines, LARGEST_SIZE, LEVEL_SIZE, type Size } from "./size.js";

/** A rule as data: for each arrow that exists, the lines that it shifts, in order. */
export type RuleTable = Readonly<Record<Move, readonly Shift[]>>;

/** A built-in rule's number, from 1 to 12, or a table of your own. */
export type Rule = number | RuleTable;

// Seeds rest on this order of the arrows.
const WAYS: readonly (readonly [letter: string, axis: Shift["axis"], by: number])[] = [
  ["R", "row", 1],
  ["L", "row", -1],
  ["D", "column", 1],
  ["U", "column", -1],
];

const builtInTables: Map<number, RuleTable> = /* @__PURE__ */ new Map();

/**
 * What each arrow of a rule does. The arrows come in the order R, L, D, U, each by rising line.
 * Default `size`: `[9, 9]`.
 * @throws PuzzleError for a bad rule or size, or a rule that does not fit the size.
 */
export function ruleTable(rule: Rule, size?: Size): RuleTable {
  // `rules.map(ruleTable)` passes an index.
  const checked = size == null || typeof size === "number" ? LEVEL_SIZE : checkSize(size);
  return tableOf(checkRule(rule, checked), checked);
}

/** As {@link ruleTable}, for a rule and a size that have been checked. */
export function tableOf(rule: Rule, size: Size): RuleTable {
  if (typeof rule !== "number") return rule;
  const key = (rule << 16) | (size[0] << 8) | size[1];
  if (!builtInTables.has(key)) builtInTables.set(key, spellOut(RULES[rule - 1]!, size));
  return builtInTables.get(key)!;
}

/**
 * Validates a rule for a board's size, by default the largest.
 * A table comes back as a copy, with its arrows in the usual order.
 */
export function checkRule(value: unknown, size: Size = LARGEST_SIZE): Rule {
  const table = v.custom<object>(
    (input: unknown): boolean =>
      typeof input === "object" && !Array.isArray(input) && Object.keys(input ?? {}).length > 0,
  );
  const expected = `a number from 1 to ${RULES.length}, or a table of arrows`;
  const rule = checkField("rule", value, v.union([wholeNumber(1, RULES.length), table]), expected);
  if (typeof rule === "number") return checkFit(rule, size);
  const given = new Map<Move, readonly Shift[]>();
  for (const [key, shifts] of Object.entries(rule)) {
    const arrow = checkArrow(key, size);
    if (given.has(arrow)) throw new PuzzleError("repeated-arrow", { arrow }, `the rule lists ${arrow} twice`);
    given.set(arrow, checkShifts(arrow, shifts, size));
  }
  return tabulate(size, (arrow: Move): readonly Shift[] | undefined => given.get(arrow));
}

function checkFit(rule: number, [height, width]: Size): number {
  if (height === width || !needsSquare(RULES[rule - 1]!)) return rule;
  const message = `rule ${rule} slides the crossing line, so it needs a square board, not ${height}×${width}`;
  throw new PuzzleError("rule-needs-square", { rule, height, width }, message);
}

function checkShifts(arrow: Move, value: unknown, [height, width]: Size): Shift[] {
  // Rule 2 slides even a line of two cells by two.
  const reach = Math.max(2, height - 1, width - 1);
  const along = (axis: Shift["axis"], lines: number): v.GenericSchema<Shift> =>
    v.strictObject({ axis: v.literal(axis), line: wholeNumber(1, lines), by: wholeNumber(-reach, reach) });
  const shift = v.union([along("row", height), along("column", width)]);
  const result = v.safeParse(v.pipe(v.array(shift), v.maxLength(limits.shifts)), value, { abortEarly: true });
  if (result.success) return result.output;
  const params = { arrow, value: quote(value), limit: limits.shifts };
  const lines = height === width ? `1 to ${height}` : `1 to ${height} for a row or ${width} for a column`;
  const message = `the rule's ${arrow} must be a list of up to ${limits.shifts} shifts { axis: "row" or "column", line: ${lines}, by: -${reach} to ${reach} }, not ${params.value}`;
  throw new PuzzleError("invalid-shifts", params, message);
}

function spellOut({ bare, parts }: BuiltInRule, size: Size): RuleTable {
  return tabulate(size, (_: Move, own: Shift): Shift[] | undefined =>
    bare?.[own.axis].includes(own.line)
      ? undefined
      : parts.flatMap((part) => part(own, countLines(size, own.axis)) ?? []),
  );
}

// Frozen, since callers are handed the very tables that play uses.
function tabulate(size: Size, find: (arrow: Move, own: Shift) => readonly Shift[] | undefined): RuleTable {
  const table: Record<Move, readonly Shift[]> = {};
  for (const [letter, axis, by] of WAYS) {
    for (let line = 1; line <= countLines(size, axis); line++) {
      const shifts = find(letter + line, { axis, line, by });
      if (shifts)
        table[letter + line] = Object.freeze(shifts.map((shift: Shift): Shift => Object.freeze(shift)));
    }
  }
  return Object.freeze(table);
}

/** The shifts of a press, or an error if the rule has no such arrow. */
export function shiftsOf(rule: Rule, move: Move, size: Size): readonly Shift[] {
  const arrow = checkArrow(move, size);
  const shifts = tableOf(rule, size)[arrow];
  if (shifts) return shifts;
  throw new PuzzleError("no-such-arrow", { arrow }, `this rule has no arrow ${arrow}`);
}
