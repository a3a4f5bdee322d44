import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, checkObject, omit } from "../fields.js";
import { quote } from "../quote.js";
import { checkKnown, checkSetting } from "../settings/check.js";
import { commonSettings, type Setting, type Settings, type SettingValues } from "../settings/table.js";
import { SAVE_KEYS } from "../setup.js";
import { LIMIT_NAMES } from "../solving/options.js";

/** The rules of a puzzle of your own. Each function also gets the game's settings, in case it needs them. */
export interface PuzzleDefinition<
  State,
  Table extends Settings,
  HeuristicName extends string,
  Values = SettingValues<Table>,
> {
  /** Marks the puzzle's saves, so keep it the same from one release of your game to the next. */
  readonly name: string;
  /** What a player sees it called. Default: its name. */
  readonly title?: string;
  /** What a game can be dealt with. Each becomes an option, and a flag of the command. Default: none. */
  readonly settings?: Table;
  /**
   * Makes the first state, as any plain JSON. `random(n)` is a whole number from 0 up to, but not including, `n`.
   * Take all chance from it, so that a seed always deals the same state.
   */
  deal(settings: Values, random: (count: number) => number): State;
  /** The legal moves, as strings. */
  moves(state: State, settings: Values): readonly string[];
  /** The state after a legal move. It must be a new value: the state that is passed in is read-only. */
  play(state: State, move: string, settings: Values): State;
  isWon(state: State, settings: Values): boolean;
  /** States with the same key are the same to a search. Default: states that are equal as JSON are the same. */
  key?(state: State, settings: Values): string | number | bigint;
  /** Estimates of the moves that a state still needs, by name. The first is the default. Default: none. */
  readonly heuristics?: Readonly<Record<HeuristicName, HeuristicDefinition<State, Values>>>;
  /** The state as lines of text, for the terminal. Default: its JSON. */
  draw?(state: State, settings: Values): readonly string[] | string;
}

/** A heuristic of a puzzle of your own. */
export interface HeuristicDefinition<State, Values> {
  /** About how many moves are still needed. `Infinity` says that the state is a dead end. */
  estimate(state: State, settings: Values): number;
  /** Your promise that the estimate is never too high. Only then does a proof rest on it. Default: `false`. */
  readonly admissible?: boolean;
  /** One sentence, for `--help`. */
  readonly description?: string;
}

/** A definition whose types no longer matter. */
export type AnyDefinition = PuzzleDefinition<unknown, Settings, string, object>;

const REQUIRED: readonly string[] = ["deal", "moves", "play", "isWon"];
const OPTIONAL: readonly string[] = ["key", "draw"];
/** A setting shares one object with the keys of a setup, of a game and of a save, and with the options of `deal`. */
const RESERVED: readonly string[] = ["state", "par", "setup", "moveCount", "status", "id"];
const TYPES: readonly Setting["type"][] = ["integer", "number", "boolean", "choice", "text", "pair", "rows"];

// biome-ignore format: a list of words
const SETTING_KEYS: readonly (keyof Setting)[] = [
  "type", "label", "description", "default", "defaultText", "min", "max", "choices", "parts", "words", "conflicts",
  "flag", "ownCheck", "parse",
];

/** Throws for the first slip in a definition, so that it shows when the puzzle is defined and not in play. */
export function checkDefinition(definition: AnyDefinition): void {
  const given = checkObject("definition", definition);
  checkKnown(given, ["name", "title", "settings", "heuristics", ...REQUIRED, ...OPTIONAL]);
  checkField("name", given.name, v.pipe(v.string(), v.nonEmpty()), "a text");
  for (const name of REQUIRED) checkField(name, given[name], v.function(), "a function");
  for (const name of OPTIONAL) checkField(name, given[name], v.optional(v.function()), "a function");
  const settings = checkObject("settings", given.settings ?? {});
  // The solver of a defined puzzle has no effort.
  const names = Object.keys({ ...settings, ...omit(commonSettings, ["effort"]) });
  for (const [name, setting] of Object.entries(settings)) checkOwnSetting(name, setting as Setting, names);
  for (const heuristic of Object.values(checkObject("heuristics", given.heuristics ?? {}))) {
    checkKnown(checkObject("heuristic", heuristic), ["estimate", "admissible", "description"]);
    checkField("estimate", Object(heuristic).estimate, v.function(), "a function");
  }
}

function checkOwnSetting(name: string, setting: Setting, names: readonly string[]): void {
  // `in` also finds what every object inherits, such as `constructor`.
  if (
    RESERVED.includes(name) ||
    SAVE_KEYS.includes(name) ||
    LIMIT_NAMES.includes(name) ||
    name in commonSettings
  ) {
    const message = `a setting cannot be called ${quote(name)}, since every puzzle already has that name in use`;
    throw new PuzzleError("reserved-setting", { name }, message);
  }
  checkKnown(checkObject("setting", setting), SETTING_KEYS);
  checkField("type", setting.type, v.picklist(TYPES), `one of ${TYPES.join(", ")}`);
  for (const bound of ["min", "max"] as const)
    checkField(bound, setting[bound], v.optional(v.number()), "a number");
  checkField(
    "conflicts",
    setting.conflicts,
    v.optional(v.array(v.picklist(names))),
    "a list of settings' names",
  );
  if (setting.type === "choice") {
    checkField("choices", setting.choices, v.pipe(v.array(v.string()), v.nonEmpty()), "a list of texts");
  }
  if (setting.default !== undefined && !setting.ownCheck) checkSetting(name, setting, setting.default);
}
