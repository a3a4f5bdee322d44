import { UsageError } from "../exit.js";

export type Example = readonly [args: string, meaning: string];

/** Settings as they were typed, by their names in the puzzle's table. */
export type SettingTexts = Readonly<Record<string, string | undefined>>;

/** The parsed options of any subcommand. */
export interface Flags {
  readonly settings: SettingTexts;
  readonly solverSettings: SettingTexts;
  /** The name of each flag that was typed, by its key. A setting's key names its table, as `settings.size` does. */
  readonly typed: Readonly<Record<string, string>>;

  readonly count?: number;
  readonly format?: string;
  readonly moves?: string;

  readonly search_method?: string;
  readonly heuristic?: string;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly maxExpanded?: number;
  readonly weight?: number;
  readonly width?: number;
  readonly trace?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly steps?: boolean;

  readonly gui?: boolean;
  readonly resume?: string;
  readonly save?: string;
  readonly port?: number;
  /** False after `--no-open`. */
  readonly open?: boolean;
}

/** The flags that `compare` takes more than once, besides every setting. */
export const REPEATABLE = ["search_method", "heuristic", "weight", "width"] as const;

type Repeatable = (typeof REPEATABLE)[number];
type Tables = "settings" | "solverSettings";

/** The flags of `compare`: each one that can be repeated has a list of values. */
export type CompareFlags = Omit<Flags, Repeatable | Tables> & {
  readonly [Name in Repeatable]?: readonly NonNullable<Flags[Name]>[];
} & { readonly [Table in Tables]: Readonly<Record<string, readonly string[]>> };

/** Refuses flags that would have no effect, so that none is silently dropped. */
export function refuse({ typed }: Pick<Flags, "typed">, keys: readonly string[], why: string): void {
  const key = keys.find((each) => each in typed);
  if (key !== undefined) throw new UsageError(`${typed[key]} ${why}`);
}
