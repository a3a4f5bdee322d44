import { InvalidArgumentError } from "commander";
import { advice } from "./nearest.js";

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

/** A share, as "0.6" or "60%". */
export function share(text: string): number {
  const [, digits, percent] = /^([\d.]+)(%?)$/.exec(text) ?? [];
  const value = Number(digits) / (percent ? 100 : 1);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError("It must be a share from 0 to 1, such as 0.6 or 60%.");
}

/** Two whole numbers, as "4 5", "4x5" or "4,5". */
export function pair(meaning: string, min: number, max: number): Parser<[number, number]> {
  return (text) => {
    const values = /^\d+[ x×,]\d+$/i.test(text) ? text.split(/\D/).map(Number) : [];
    if (values.length === 2 && values.every((value) => value >= min && value <= max))
      return [values[0]!, values[1]!];
    throw new InvalidArgumentError(`It must be two whole numbers, ${meaning}, each from ${min} to ${max}.`);
  };
}

export function oneOf(names: readonly string[]): Parser<string> {
  return (text) => {
    if (names.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(advice(text, names));
  };
}

export function truth(text: string): boolean {
  if (/^(?:true|yes|1)$/i.test(text)) return true;
  if (/^(?:false|no|0)$/i.test(text)) return false;
  throw new InvalidArgumentError("It must be true or false (or 1, 0, yes, no).");
}

export function moveList(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}

export function allowance(text: string): number | "none" {
  return text.toLowerCase() === "none" ? "none" : whole(1)(text);
}

/** A count, or the colours themselves. Digits are colours when there are more than two, or a leading 0. */
export function palette(text: string): number | string {
  return /^(?:\d|[1-9]\d)$/.test(text) ? Number(text) : text.replace(/(?<=^\w|[, ]\w)[, ]/g, "");
}
