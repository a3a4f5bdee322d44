import { InvalidArgumentError } from "commander";
import { closestMatch } from "leven";

export type Parser<Value> = (text: string) => Value;

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `from ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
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

/** The one of `names` that was typed, whatever its case and its dashes. */
export function findName(typed: string, names: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, "");
  return names.includes(typed) ? typed : names.find((name) => plain(name) === plain(typed));
}

/** Says which of `names` was probably meant, and lists them all. */
export function advice(typed: string, names: readonly string[]): string {
  const maxDistance = Math.max(2, Math.floor(typed.length / 3));
  const guess = closestMatch(typed.toLowerCase(), names, { maxDistance });
  return `${guess ? `Did you mean ${guess}? ` : ""}Choose from ${names.join(", ")}.`;
}

export function oneOf(names: readonly string[]): Parser<string> {
  return (text) => {
    const name = findName(text, names);
    if (name === undefined) throw new InvalidArgumentError(advice(text, names));
    return name;
  };
}

export const TRUTH: RegExp = /^(?:(true|yes|1)|false|no|0)$/i;

export function truth(text: string): boolean {
  const match = TRUTH.exec(text);
  if (!match) throw new InvalidArgumentError("It must be true or false (or 1, 0, yes, no).");
  return match[1] !== undefined;
}
