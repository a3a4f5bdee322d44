/** What stops a call: a time limit, or for an async one also a signal. */
export interface Stop {
  readonly timeLimitMs?: number;
  readonly signal?: AbortSignal;
}

/** One solver entry on one board. Its arguments are ready, so that only the solver is timed. */
export interface Call {
  /** The entry and method. The table has a row for each. */
  readonly entry: string;
  readonly board: string;
  readonly blocking?: (stop: Stop) => unknown;
  readonly async: (stop: Stop) => Promise<unknown>;
}

/** A function's two forms, with all their arguments but the stop. */
export function callOf<Args extends unknown[], Options>(
  entry: string,
  board: string,
  forms: readonly [
    blocking: (...args: [...Args, Options & Stop]) => unknown,
    async: (...args: [...Args, Options & Stop]) => Promise<unknown>,
  ],
  args: Args,
  options: Options,
): Call {
  return {
    entry,
    board,
    blocking: (stop: Stop): unknown => forms[0](...args, { ...options, ...stop }),
    async: (stop: Stop): Promise<unknown> => forms[1](...args, { ...options, ...stop }),
  };
}
