/** One setting of a puzzle. Its checks, its flag, its attribute and its field in a form all follow from this. */
export interface Setting {
  /** A `"pair"` is two whole numbers, such as a size. `"rows"` is a list of texts, such as a board. */
  readonly type: "integer" | "number" | "boolean" | "choice" | "text" | "pair" | "rows";
  /** What a form calls it. Default: its name. */
  readonly label?: string;
  /** What `--help` says of it, apart from its range and its default. Default: its label. */
  readonly description?: string;
  /** Its value when none is given. */
  readonly default?: unknown;
  /** The default in words, where it depends on other settings. */
  readonly defaultText?: string;
  /** The least value of a number, or of each half of a pair. */
  readonly min?: number;
  /** The greatest value of a number, or of each half of a pair. */
  readonly max?: number;
  /** The values of a `"choice"`. */
  readonly choices?: readonly string[];
  /** The labels of a pair's two halves. */
  readonly parts?: readonly [string, string];
  /** Words that it takes besides the values of its type. The word `"none"` stands for `null`. */
  readonly words?: readonly string[];
  /** The settings that cannot be given together with this one. It is enough to say so on one side. */
  readonly conflicts?: readonly string[];
  /** Its flags in the command, such as `"-s, --size"`, or `false` for none. Default: its name in kebab case. */
  readonly flag?: string | false;
  /** Whether the puzzle checks the value itself, because it has further forms or depends on the board. */
  readonly ownCheck?: boolean;
  /** Reads its text, where that has further forms. It gives `undefined` for the usual form of its type. */
  parse?(text: string): unknown;
}

/** A puzzle's settings by name, in the order in which a form shows them. */
export type Settings = Readonly<Record<string, Setting>>;

interface ValueOfType {
  integer: number;
  number: number;
  boolean: boolean;
  choice: string;
  text: string;
  pair: readonly [number, number];
  rows: readonly string[];
}

type ValueOf<S extends Setting> =
  | (S extends { choices: readonly (infer Choice)[] } ? Choice : ValueOfType[S["type"]])
  | (S extends { words: readonly (infer Word)[] } ? (Word extends "none" ? null : Word) : never)
  | (S extends { default: unknown } ? never : undefined);

/** The values of a table of settings, with the defaults filled in. */
export type SettingValues<Table extends Settings> = { readonly [Name in keyof Table]: ValueOf<Table[Name]> };

/** How hard `auto` tries. The first two are fixed budgets of work, so they repeat exactly. */
export type Effort = "quick" | "thorough" | "optimal";

/** The efforts, from least to most. */
export const efforts: readonly Effort[] = ["quick", "thorough", "optimal"];

/** The settings that mean the same in every puzzle that has them. */
export const commonSettings: Readonly<Record<"allowance" | "targetPar" | "seed" | "effort", Setting>> = {
  allowance: {
    type: "integer",
    label: "Moves allowed",
    description: "the move limit",
    min: 1,
    words: ["none"],
    defaultText: "none",
    flag: "-m, --move_allowance",
  },
  targetPar: {
    type: "integer",
    label: "Shortest win",
    description: "deal a board whose shortest solution has this many moves",
    min: 1,
    max: 100_000,
  },
  seed: {
    type: "text",
    label: "Seed",
    description: "the same seed deals the same board",
    defaultText: "random",
    ownCheck: true,
  },
  effort: { type: "choice", label: "Effort", description: "how hard auto tries", choices: efforts },
};

/** Spells a name as attributes, flags and error codes do: `targetPar` becomes `target-par`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital: string): string => `-${capital.toLowerCase()}`);
}

/** A setting's flags in the command, or `false` if it has none. */
export function flagOf(name: string, setting: Setting): string | false {
  return setting.flag ?? `--${kebabCase(name)}`;
}

/** What a form calls a setting. */
export function labelOf(name: string, setting: Setting): string {
  return setting.label ?? name;
}

/** The settings that cannot be given together with this one, whichever side says so. */
export function conflictsOf(settings: Settings, name: string): string[] {
  const names = (one: string, other: string): boolean => settings[one]?.conflicts?.includes(other) ?? false;
  return Object.keys(settings).filter((other: string): boolean => names(name, other) || names(other, name));
}

/** The names of the settings that decide the move limit: the allowance, and those that stand in its place. */
export function limitSettingsOf(settings: Settings): string[] {
  return ["allowance", ...conflictsOf(settings, "allowance")];
}

/** The seed of one board of a series, counted from 0. The first board has the series' own seed. */
export function seriesSeed<Seed extends number | string>(seed: Seed, index: number): Seed | string {
  return index === 0 ? seed : `${seed}/${index}`;
}
