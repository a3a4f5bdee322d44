import * as v from "valibot";
import { PuzzleError } from "./errors.js";
import { quote } from "./quote.js";
import { kebabCase } from "./settings/table.js";

/** An object from outside, whose values have yet to be checked. */
export type Options = Readonly<Record<string, unknown>>;

// A promise, a list, a map and a function all have keys to read, and would pass for an empty object.
export const OBJECT: v.GenericSchema<Options> = v.custom(
  (input: unknown): boolean => Object.prototype.toString.call(input) === "[object Object]",
);

/** A schema for the whole numbers from `min` to `max`. */
export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Returns a value that fits its schema, or throws `invalid-<field>`. `expected` ends "<field> must be …". */
export function checkField<T>(
  field: string,
  value: unknown,
  schema: v.GenericSchema<T>,
  expected: string,
): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const shown = quote(value);
  const message = `${field} must be ${expected}, not ${shown}`;
  throw new PuzzleError(`invalid-${kebabCase(field)}`, { value: shown }, message);
}

/** Checks that a value is an ordinary object, and opens it for reading its fields. */
export function checkObject(field: string, value: unknown): Options {
  return checkField(field, value, OBJECT, "an object");
}

/** Refuses options that would have no effect beside `other`, so that none is silently dropped. */
export function assertExclusive(other: string, options: Options, fields: readonly string[]): void {
  const field = fields.find((name: string): boolean => options[name] != null);
  if (field !== undefined) throw conflictError(other, field);
}

export function conflictError(other: string, field: string): PuzzleError {
  return new PuzzleError(
    "conflicting-options",
    { field, other },
    `give either ${other} or ${field}, not both`,
  );
}

/** Reads a setup's optional `par`, ready to be spread into it. */
export function checkPar(par: unknown): { par?: number } {
  return par == null ? {} : { par: checkField("par", par, wholeNumber(0), "a whole number from 0") };
}

/** The options that have these names and are set. */
export function pick(options: object, names: readonly string[]): Record<string, unknown> {
  const picked: Record<string, unknown> = {};
  for (const name of Object.keys(options)) {
    const value = (options as Options)[name];
    if (value !== undefined && names.includes(name)) picked[name] = value;
  }
  return picked;
}

/** The options that have none of these names. */
export function omit(options: object, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(options).filter((entry): boolean => !names.includes(entry[0])));
}
