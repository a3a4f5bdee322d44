// Flags and their help, made from a puzzle's tables of settings.
import type { Puzzle } from "@puzzles/kit";
import { checkSetting, isPuzzleError } from "@puzzles/kit/internal";
import { flagOf, formatSetting, labelOf, parseSetting, type Setting } from "@puzzles/kit/settings";
import { InvalidArgumentError } from "commander";
import { figure } from "../terminal/text.js";
import type { Flag, FlagTable } from "./flags.js";
import { oneOf } from "./values.js";

/** The flags of those settings in a table that have one. */
export function settingFlags(
  puzzle: Puzzle,
  table: "settings" | "solverSettings",
  isWanted: (name: string) => boolean = () => true,
): FlagTable {
  const flags: Record<string, Flag> = {};
  for (const [name, setting] of Object.entries(puzzle[table])) {
    if (setting.flag === false || !isWanted(name)) continue;
    flags[`${table}.${name}`] = {
      syntax: `${flagOf(name, setting)} ${placeholderOf(setting)}`,
      help: helpOf(name, setting),
      parse: (text) => checkText(name, setting, text),
      conflicts: setting.conflicts?.map((other) => `${table}.${other}`),
    };
  }
  return flags;
}

function placeholderOf({ type, parts = ["a", "b"] }: Setting): string {
  if (type === "boolean") return "[true|false]";
  if (type === "pair") return parts.map((part) => `<${part.toLowerCase()}>`).join(" ");
  const words = { integer: "number", number: "number", choice: "name", text: "text", rows: "rows|file" };
  return `<${words[type]}>`;
}

function helpOf(name: string, setting: Setting): string {
  const { min, max, choices = [], words = [], description = labelOf(name, setting) } = setting;
  const range = min === undefined || max === undefined ? [] : [`${figure(min)} to ${figure(max)}`];
  const values = [...range, ...choices].join(", ");
  const usual = setting.default === undefined ? undefined : formatSetting(setting, setting.default);
  const fallback = setting.defaultText ?? usual;
  const notes = [values, words.length > 0 && `takes ${words.join(", ")}`, fallback && `default: ${fallback}`]
    .filter(Boolean)
    .join("; ");
  return notes ? `${description} (${notes})` : description;
}

/** Checks a value now, so that the message names the flag. It stays text, with a file's rows in place of its name. */
async function checkText(name: string, setting: Setting, text: string): Promise<string> {
  // It would pass for a setting that was not given.
  if (text === "" && name !== "seed") throw new InvalidArgumentError("It must not be empty.");
  if (setting.type === "rows") return (await import("../files.js")).rowsOf(text, setting.words ?? []);
  if (setting.ownCheck) return text;
  if (setting.choices) return oneOf(text, [...setting.choices, ...(setting.words ?? [])]);
  try {
    checkSetting(name, setting, parseSetting(setting, text));
    return text;
  } catch (error) {
    throw isPuzzleError(error) ? new InvalidArgumentError(`${error.message.replace(name, "It")}.`) : error;
  }
}
