// Parsers of the flags' values.
import { InvalidArgumentError } from "commander";
import { closestMatch } from "leven";

export function whole(min: number, max?: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= (max ?? Number.MAX_SAFE_INTEGER)) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min}${max ? ` to ${max}` : ""}.`);
  };
}

export function positive(text: string): number {
  const value = /^[\d.]+(?:e-?\d+)?$/.test(text) ? Number(text) : Number.NaN;
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError("It must be a number above 0.");
}

export function weight(text: string): number {
  const value = Number(text);
  if (value >= 1 && value <= 1e6) return value;
  throw new InvalidArgumentError("It must be a number from 1 to 1,000,000.");
}

export const TRUTH: RegExp = /^(?:(true|yes|1)|false|no|0)$/i;

export function truth(text: string): boolean {
  const match = TRUTH.exec(text);
  if (!match) throw new InvalidArgumentError("It must be true or false (or 1, 0, yes, no).");
  return match[1] !== undefined;
}

/** Says which of `names` was probably meant, and lists them all. */
export function advice(typed: string, names: readonly string[]): string {
  const maxDistance = Math.max(2, Math.floor(typed.length / 3));
  const guess = closestMatch(typed.toLowerCase(), names, { maxDistance });
  return `${guess ? `Did you mean ${guess}? ` : ""}Choose from ${names.join(", ")}.`;
}

/** The one of `names` that was typed, whatever its case and its dashes. */
export function oneOf(typed: string, names: readonly string[]): string {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, "");
  const name = names.includes(typed) ? typed : names.find((each) => plain(each) === plain(typed));
  if (name === undefined) throw new InvalidArgumentError(advice(typed, names));
  return name;
}
