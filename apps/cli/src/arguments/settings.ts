// Flags and their help, made from a puzzle's tables of settings.
import { checkSetting, isPuzzleError } from "@puzzles/kit/internal";
import { flagOf, formatSetting, labelOf, parseSetting, type Setting } from "@puzzles/kit/settings";
import { InvalidArgumentError, Option } from "commander";
import type { TerminalPuzzle } from "../games/types.js";
import { figure } from "../terminal/text.js";
import { oneOf } from "./values.js";

type Table = "settings" | "solverSettings";

/** The flag of a setting. Its key, such as `settings.size`, cannot be taken for one of the command's own. */
export class SettingOption extends Option {
  constructor(
    readonly table: Table,
    readonly key: string,
    readonly setting: Setting,
  ) {
    super(`${flagOf(key, setting)} ${placeholderOf(setting)}`, helpOf(key, setting));
    // To commander, a setting such as `noWrap` would be the opposite of another.
    this.negate = false;
    this.conflicts((setting.conflicts ?? []).map((other) => `${table}.${other}`));
    this.argParser((text: string) => checkText(key, setting, text));
  }

  override attributeName(): string {
    return `${this.table}.${this.key}`;
  }
}

/** The flags of those settings in a table that have one. */
export function settingOptions(
  puzzle: TerminalPuzzle,
  table: Table,
  isWanted: (name: string) => boolean = () => true,
): SettingOption[] {
  return Object.entries(puzzle[table])
    .filter(([name, setting]) => setting.flag !== false && isWanted(name))
    .map(([name, setting]) => new SettingOption(table, name, setting));
}

function placeholderOf({ type, parts = ["a", "b"] }: Setting): string {
  if (type === "boolean") return "[true|false]";
  if (type === "pair") return parts.map((part) => `<${part.toLowerCase()}>`).join(" ");
  return { integer: "<number>", number: "<number>", choice: "<name>", text: "<text>", rows: "<rows|file>" }[
    type
  ];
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

/** Has the puzzle's table check a value as early as it can, so that the message names the flag. */
function checkText(name: string, setting: Setting, text: string): string {
  // It would pass for a setting that was not given.
  if (text === "" && name !== "seed") throw new InvalidArgumentError("It must not be empty.");
  if (setting.ownCheck || setting.type === "rows") return text;
  if (setting.choices) return oneOf([...setting.choices, ...(setting.words ?? [])])(text);
  try {
    checkSetting(name, setting, parseSetting(setting, text));
    return text;
  } catch (error) {
    throw isPuzzleError(error) ? new InvalidArgumentError(`${error.message.replace(name, "It")}.`) : error;
  }
}
