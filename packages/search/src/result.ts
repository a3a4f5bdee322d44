/** Why a search ended. The set of codes is open, and messages may be reworded. */
export interface Reason {
  /** Such as `exhausted`, `aborted` or `time-limit`. */
  code: string;
  /** The values that the message speaks of, such as the `limit`. */
  params: Readonly<Record<string, unknown>>;
  message: string;
}

/** The work that a search has done. */
export interface Stats {
  /** States whose moves were asked for. */
  expanded: number;
  /** States that were looked at, repeats and the start included. */
  generated: number;
  /** Milliseconds taken. */
  ms: number;
  /** The most states held at once. */
  peakStored: number;
}

/** A path: moves from the start, and the state that they lead to. */
export interface Way<S, M> {
  moves: M[];
  state: S;
  /** With the option `starts`: the one at which this path begins. */
  start?: S;
  /** With the option `states`: every state from the start to `state`. */
  states?: S[];
}

/** A path to a goal was found. */
export interface Solved<S, M> extends Way<S, M> {
  status: "solved";
  cost: number;
  /** Whether it is proved that no path is cheaper. */
  optimal: boolean;
  /** It is proved that no path costs less than this. */
  lowerBound: number;
  /** Present if a limit cut the improving of this solution short, or the heuristic turned out to overestimate. */
  reason?: Reason;
  stats: Stats;
}

/** It is proved that no path leads to a goal. */
export interface Unsolvable {
  status: "unsolvable";
  reason: Reason;
  stats: Stats;
}

/** The search ended with neither a path nor a proof. */
export interface Stopped<S, M> {
  status: "stopped";
  reason: Reason;
  /** The path to the state with the least estimate so far or, without a heuristic, to the farthest one. */
  partial: Way<S, M>;
  /** It is proved that no path costs less than this. */
  lowerBound: number;
  stats: Stats;
}

/** What every search gives. */
export type SearchResult<S, M> =
  | Solved<S, M>
  | (Unsolvable & {
      /** The path to the state with the least estimate or, without a heuristic, to the farthest one. */
      nearest: Way<S, M>;
    })
  | Stopped<S, M>;

/** Where a running search stands. Plain data. */
export interface Progress extends Omit<Stats, "peakStored"> {
  /** States held in memory now. */
  stored: number;
  /** It is proved that no path costs less than this. */
  lowerBound: number;
  /** The cost of the best solution so far, or `null` while there is none. */
  bestCost: number | null;
}
