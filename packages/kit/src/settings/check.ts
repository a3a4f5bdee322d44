import leven from "leven";
import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, checkObject, conflictError, type Options } from "../fields.js";
import { quote } from "../quote.js";
import type { Setting, Settings } from "./table.js";
import { parseSetting } from "./text.js";

/** What a value must fit, and the words that end the sentence "<name> must be …". */
export type Expectation = readonly [schema: v.GenericSchema<unknown>, words: string];

const expectations: WeakMap<Setting, Expectation> = new WeakMap();

/**
 * Checks options against a table of settings: their names, their values and their conflicts.
 * `others` names the further options that the caller checks itself.
 */
export function checkOptions(options: unknown, settings: Settings, others: readonly string[] = []): Options {
  const given = checkObject("options", options);
  checkKnown(given, [...Object.keys(settings), ...others], settings);
  checkValues(given, settings);
  return given;
}

/**
 * As {@link checkOptions}, but lets options through that the table does not have.
 * `compatible` names settings that may stand together here, whatever the table says.
 */
export function checkValues(given: Options, settings: Settings, compatible: readonly string[] = []): void {
  for (const name in settings) {
    if (!isGiven(given, settings, name)) continue;
    const setting = settings[name]!;
    if (!setting.ownCheck) checkSetting(name, setting, given[name]);
    const rival = setting.conflicts?.find(
      (other: string): boolean =>
        isGiven(given, settings, other) && !(compatible.includes(name) && compatible.includes(other)),
    );
    if (rival !== undefined) throw conflictError(name, rival);
  }
}

function isGiven(given: Options, settings: Settings, name: string): boolean {
  // What is no setting, such as the state of a puzzle of one's own, may well be null.
  return given[name] === null ? !settings[name] || takesNone(settings[name]) : given[name] !== undefined;
}

/** Returns a value that fits its setting, or throws `invalid-<name>`. */
export function checkSetting<Value>(name: string, setting: Setting, value: unknown): Value {
  if (!expectations.has(setting)) expectations.set(setting, expectationOf(setting));
  return checkField(name, value, ...expectations.get(setting)!) as Value;
}

/** Throws `unknown-option` for the first option that is not among `names`, and suggests the likely one. */
export function checkKnown(options: object, names: readonly string[], settings: Settings = {}): void {
  for (const option of Object.keys(options)) {
    if (names.includes(option) || (options as Options)[option] === undefined) continue;
    const suggestion = likelyName(option.toLowerCase(), names, settings);
    const advice = suggestion
      ? `did you mean ${suggestion}?`
      : `the options are ${[...new Set(names)].join(", ")}`;
    throw new PuzzleError(
      "unknown-option",
      { option, suggestion },
      `${quote(option)} is not an option; ${advice}`,
    );
  }
}

/** Turns settings, given as text or as values, into values. It leaves out those that are unset or empty. */
export function readSettings(settings: Settings, given: object): Record<string, unknown> {
  checkKnown(checkObject("options", given), Object.keys(settings), settings);
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (value == null || value === "") continue;
    options[name] = typeof value === "string" ? parseSetting(settings[name]!, value) : value;
  }
  return options;
}

/** A name that is spelt nearly alike, or that begins alike, or whose description has the word. */
function likelyName(typed: string, names: readonly string[], settings: Settings): string | undefined {
  const distance = (name: string): number => leven(typed.slice(0, 100), name.toLowerCase());
  const nearest = [...names].sort((one: string, other: string): number => distance(one) - distance(other));
  const overlaps = (name: string): boolean =>
    typed.length > 2 && (name.toLowerCase().includes(typed) || typed.includes(name.toLowerCase()));
  return (
    nearest.find((name: string): boolean => distance(name) <= Math.ceil(name.length / 4)) ??
    nearest.find(overlaps) ??
    names.find((name: string) => settings[name]?.description?.split(/\W/).includes(typed))
  );
}

function takesNone(setting: Setting): boolean {
  return setting.words?.includes("none") ?? false;
}

function expectationOf(setting: Setting): Expectation {
  const [schema, words] = expectationOfType(setting);
  if (!setting.words) return [schema, words];
  const others = setting.words.map((word: string) => (word === "none" ? v.null() : v.literal(word)));
  return [v.union([schema, ...others]), `${words}, or ${setting.words.join(", ")}`];
}

function expectationOfType({ type, min, max, choices = [], parts }: Setting): Expectation {
  const number = v.pipe(v.number(), v.minValue(min ?? -Infinity), v.maxValue(max ?? Infinity));
  const whole = v.pipe(number, v.safeInteger());
  const range = `${boundOf("from", min)}${boundOf(min === undefined ? "up to" : "to", max)}`;
  switch (type) {
    case "integer":
      return [whole, `a whole number${range}`];
    case "number":
      return [number, `a number${range}`];
    case "boolean":
      return [v.boolean(), "true or false"];
    case "choice":
      return [v.picklist(choices), `one of ${choices.join(", ")}`];
    case "text":
      return [v.string(), "a text"];
    case "pair": {
      const halves = parts ? ` (${parts.join(" and ").toLowerCase()})` : "";
      return [v.strictTuple([whole, whole]), `two whole numbers${halves}${range && `, each${range}`}`];
    }
    case "rows":
      return [v.array(v.string()), "a list of rows"];
  }
}

function boundOf(word: string, bound: number | undefined): string {
  return bound === undefined ? "" : ` ${word} ${String(bound).replace(/(?<=^\d+)(?=(?:\d{3})+$)/g, ",")}`;
}
