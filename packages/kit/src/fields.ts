import * as v from "valibot";
import { PuzzleError } from "./errors.js";
import { quote } from "./quote.js";

const OBJECT: v.GenericSchema<Record<string, unknown>> = v.custom(
  (input: unknown): boolean => typeof input === "object" && input !== null && !Array.isArray(input),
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
  const name = field.replace(/[A-Z]/g, (capital: string): string => `-${capital.toLowerCase()}`);
  throw new PuzzleError(`invalid-${name}`, { value: shown }, `${field} must be ${expected}, not ${shown}`);
}

/** Checks that a value is an object and not a list, and opens it for reading its fields. */
export function checkObject(field: string, value: unknown): Readonly<Record<string, unknown>> {
  return checkField(field, value, OBJECT, "an object");
}

/** Refuses options that would have no effect beside `other`, so that none is silently dropped. */
export function refuseBeside(
  other: string,
  options: Readonly<Record<string, unknown>>,
  fields: readonly string[],
): void {
  const field = fields.find((name: string): boolean => options[name] != null);
  if (field === undefined) return;
  throw new PuzzleError(
    "conflicting-options",
    { field, other },
    `give either ${other} or ${field}, not both`,
  );
}

/** Reads a setup's optional `par`, ready to be spread into it. */
export function checkPar(par: unknown): { par?: number } {
  return par == null ? {} : { par: checkField("par", par, wholeNumber(0), "a whole number from 0") };
}
