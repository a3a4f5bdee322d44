// Settings arrive as text from attributes, links and flags. These functions only convert: text that they cannot
// read goes on unchanged, so that the check of its value can name the fault.
import type { Setting } from "./table.js";

const PARSERS: Readonly<Record<Setting["type"], (text: string) => unknown>> = {
  integer: parseNumber,
  number: parseNumber,
  boolean: parseBoolean,
  choice: String,
  text: String,
  pair: parsePair,
  rows: parseRows,
};

/** Turns a setting's text into its value. */
export function parseSetting(setting: Setting, text: string): unknown {
  const word = setting.words?.find((each: string): boolean => each.toLowerCase() === text.toLowerCase());
  if (word !== undefined) return word === "none" ? null : word;
  return setting.parse?.(text) ?? PARSERS[setting.type](text);
}

/** Turns a setting's value into the text that {@link parseSetting} reads. */
export function formatSetting(setting: Setting, value: unknown): string {
  if (value === null) return "none";
  if (!Array.isArray(value)) return typeof value === "object" ? JSON.stringify(value) : String(value);
  if (setting.type === "rows") return value.join("/");
  if (setting.type !== "pair") return value.join(";");
  // A pair that counts from 0 is a place, such as 3,4. Any other is a size, such as 12x10.
  return value.join(setting.min === 0 ? "," : "x");
}

/** Reads `12x10`, `3,4` or `3 4`. */
export function parsePair(text: string): unknown {
  const match = /^\s*(-?\d+)\s*[x×,\s]\s*(-?\d+)\s*$/i.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : text;
}

/** Reads rows that have `/` or white space between them. */
function parseRows(text: string): string[] {
  return text.trim().split(/[\s/]+/);
}

function parseNumber(text: string): unknown {
  return /^\s*-?(?:\d+|\d*\.\d+)\s*$/.test(text) ? Number(text) : text;
}

function parseBoolean(text: string): unknown {
  if (/^(?:true|yes|1)$/i.test(text)) return true;
  return /^(?:false|no|0)$/i.test(text) ? false : text;
}
