import { type CallContext, serve } from "@puzzles/search/worker";

/** One call of a solver's function, as it crosses to a worker. */
export interface Message {
  /** Such as `"solve"`, for the solver's `solveAsync`. */
  readonly name: string;
  /** The arguments before the options. */
  readonly args: readonly unknown[];
  readonly options: object;
  /** Whether the caller listens for progress. Not every function takes an `onProgress`. */
  readonly wantsProgress: boolean;
}

/** Makes this worker answer a `Remote`. `load` gives the solver's module. Default `port`: the worker's parent. */
export function serveSolver(load: () => object | Promise<object>, port?: Parameters<typeof serve>[1]): void {
  serve(
    {
      // The connection carries the signal and the progress, since neither is data.
      call: async (
        { name, args, options, wantsProgress }: Message,
        { signal, onProgress }: CallContext,
      ): Promise<unknown> =>
        callSolver(await load(), name, [
          ...args,
          { ...options, signal, ...(wantsProgress && { onProgress }) },
        ]),
    },
    port,
  );
}

export function callSolver(solver: object, name: string, args: readonly unknown[]): Promise<unknown> {
  const functions = solver as Readonly<Record<string, (...args: unknown[]) => Promise<unknown>>>;
  return functions[`${name}Async`]!(...args);
}
