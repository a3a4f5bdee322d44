import { UsageError } from "../exit.js";

export type Example = readonly [args: string, meaning: string];

/** Settings as they were typed, by their names in the puzzle's table. */
export type SettingTexts = Readonly<Record<string, string | undefined>>;

/** The parsed options of any subcommand. */
export interface Flags {
  readonly settings: SettingTexts;
  readonly solverSettings: SettingTexts;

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

/** Refuses flags that would have no effect, so that none is silently dropped. `table` is that of settings. */
export function refuse(
  given: object,
  names: readonly string[],
  why: string,
  table?: Readonly<Record<string, { readonly flag?: string | false }>>,
): void {
  const name = names.find((each) => Object(given)[each] !== undefined);
  if (name === undefined) return;
  const flag = table?.[name]?.flag || `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  throw new UsageError(`${flag.split(" ").at(-1)} ${why}`);
}
