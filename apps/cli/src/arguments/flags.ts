type Pair = readonly [number, number];

/** The parsed options of any subcommand, under commander's names for them. */
export interface Flags {
  readonly size?: Pair;
  readonly starting_point?: Pair;
  readonly move_allowance?: number | "none";
  readonly num_jokers?: number;
  readonly colors?: string | number;
  readonly difficulty?: "easy" | "normal" | "perfect";
  readonly level?: number;
  readonly rule?: number;
  readonly seed?: string;
  readonly count?: number;
  readonly format?: string;

  readonly search_method?: string;
  readonly heuristic?: string;
  readonly effort?: "quick" | "thorough" | "optimal";
  readonly modes?: "orthogonal" | "knight" | "both";
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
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
