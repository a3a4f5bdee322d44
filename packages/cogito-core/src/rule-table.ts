import { checkField, PuzzleError, quote, wholeNumber } from "@puzzles/kit";
import * as v from "valibot";
import { SIDE } from "./board.js";
import { limits } from "./limits.js";
import { checkMove, type Move } from "./move.js";
import { type BuiltInRule, RULES } from "./rules.js";
import type { Shift } from "./shift.js";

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

const builtInTables: RuleTable[] = [];

/**
 * What each arrow of a rule does. The arrows come in the order R, L, D, U, each by rising line.
 * @throws PuzzleError for a bad rule.
 */
export function ruleTable(rule: Rule): RuleTable {
  return tableOf(checkRule(rule));
}

/** As {@link ruleTable}, for a rule that has been checked. */
export function tableOf(rule: Rule): RuleTable {
  if (typeof rule !== "number") return rule;
  builtInTables[rule] ??= spellOut(RULES[rule - 1]!);
  return builtInTables[rule];
}

/** Validates a rule. A table comes back as a copy, with its arrows in the usual order. */
export function checkRule(value: unknown): Rule {
  const table = v.custom<object>(
    (input: unknown): boolean =>
      typeof input === "object" && !Array.isArray(input) && Object.keys(input ?? {}).length > 0,
  );
  const expected = `a number from 1 to ${RULES.length}, or a table of arrows`;
  const rule = checkField("rule", value, v.union([wholeNumber(1, RULES.length), table]), expected);
  if (typeof rule === "number") return rule;
  const given = new Map<Move, readonly Shift[]>();
  for (const [key, shifts] of Object.entries(rule)) {
    const arrow = checkMove(key);
    if (given.has(arrow)) throw new PuzzleError("repeated-arrow", { arrow }, `the rule lists ${arrow} twice`);
    given.set(arrow, checkShifts(arrow, shifts));
  }
  return tabulate((arrow: Move): readonly Shift[] | undefined => given.get(arrow));
}

function checkShifts(arrow: Move, value: unknown): Shift[] {
  const shift = v.strictObject({
    axis: v.picklist(["row", "column"]),
    line: wholeNumber(1, SIDE),
    by: wholeNumber(1 - SIDE, SIDE - 1),
  });
  const result = v.safeParse(v.pipe(v.array(shift), v.maxLength(limits.shifts)), value, { abortEarly: true });
  if (result.success) return result.output;
  const params = { arrow, value: quote(value), limit: limits.shifts };
  const message = `the rule's ${arrow} must be a list of up to ${limits.shifts} shifts { axis: "row" or "column", line: 1 to 9, by: -8 to 8 }, not ${params.value}`;
  throw new PuzzleError("invalid-shifts", params, message);
}

function spellOut({ arrows, parts }: BuiltInRule): RuleTable {
  return tabulate((_: Move, own: Shift): Shift[] | undefined =>
    arrows[own.axis].includes(own.line) ? parts.flatMap((part) => part(own) ?? []) : undefined,
  );
}

// Frozen, since callers are handed the very tables that play uses.
function tabulate(find: (arrow: Move, own: Shift) => readonly Shift[] | undefined): RuleTable {
  const table: Record<Move, readonly Shift[]> = {};
  for (const [letter, axis, by] of WAYS) {
    for (let line = 1; line <= SIDE; line++) {
      const shifts = find(letter + line, { axis, line, by });
      if (shifts)
        table[letter + line] = Object.freeze(shifts.map((shift: Shift): Shift => Object.freeze(shift)));
    }
  }
  return Object.freeze(table);
}

/** The shifts of a press, or an error if the rule has no such arrow. */
export function shiftsOf(rule: Rule, move: Move): readonly Shift[] {
  const arrow = checkMove(move);
  const shifts = tableOf(rule)[arrow];
  if (shifts) return shifts;
  throw new PuzzleError("no-such-arrow", { arrow }, `this rule has no arrow ${arrow}`);
}
