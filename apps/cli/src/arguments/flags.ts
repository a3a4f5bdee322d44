import { UsageError } from "../exit.js";

type Pair = readonly [number, number];

type Modes = "orthogonal" | "knight" | "both";

/** The parsed options of any subcommand, under commander's names for them. */
export interface Flags {
  readonly size?: Pair;
  readonly starting_point?: Pair;
  readonly move_allowance?: number | "none";
  readonly num_jokers?: number;
  readonly colors?: string | number;
  readonly difficulty?: "easy" | "normal" | "perfect";
  readonly shape?: string;
  readonly allowedModes?: Modes;
  readonly winRate?: number;
  readonly targetPar?: number;
  readonly goal?: string;
  readonly shuffles?: number;
  readonly level?: number;
  readonly rule?: number;
  readonly seed?: string;
  readonly count?: number;
  readonly format?: string;
  readonly moves?: readonly string[];

  readonly search_method?: string;
  readonly heuristic?: string;
  readonly effort?: "quick" | "thorough" | "optimal";
  readonly modes?: Modes;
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

/** The flags that `compare` takes more than once. */
export const REPEATABLE = [
  "search_method",
  "heuristic",
  "size",
  "weight",
  "width",
  "effort",
  "modes",
  "starting_point",
  "num_jokers",
  "colors",
  "shape",
  "allowedModes",
  "targetPar",
  "goal",
  "shuffles",
  "level",
  "rule",
  "seed",
] as const;

type Repeatable = (typeof REPEATABLE)[number];

export type CompareFlags = Omit<Flags, Repeatable> & {
  readonly [Name in Repeatable]?: readonly NonNullable<Flags[Name]>[];
};

/** The flags that deal, and say nothing about a board that is read. */
// biome-ignore format: a list of words
export const DEALING_ONLY: readonly (keyof Flags)[] = [
  "shape", "move_allowance", "num_jokers", "colors", "difficulty", "winRate", "allowedModes",
  "level", "goal", "shuffles", "targetPar", "seed", "count",
];

/** Refuses flags that would have no effect, so that none is silently dropped. */
export function refuse(
  flags: Partial<Record<keyof Flags, unknown>>,
  names: readonly (keyof Flags)[],
  why: string,
): void {
  const name = names.find((each) => flags[each] !== undefined);
  if (name !== undefined) throw new UsageError(`--${name.replace(/[A-Z]/g, "-$&").toLowerCase()} ${why}`);
}
