import { type CallContext, serve } from "@puzzles/search/worker";

/** One call of a solver's function, as it crosses to a worker. */
export interface Message {
  /** Such as `"solve"`, for the solver's `solveAsync`. */
  readonly name: string;
  /** The arguments before the options. */
  readonly args: readonly unknown[];
  readonly options: object;
}

/** Makes this worker answer a `Remote`. `load` gives the solver's module. Default `port`: the worker's parent. */
export function serveSolver(load: () => object | Promise<object>, port?: Parameters<typeof serve>[1]): void {
  serve(
    {
      // The connection carries the signal and the progress, since neither is data.
      call: async (message: Message, context: CallContext): Promise<unknown> =>
        callSolver(await load(), { ...message, options: { ...message.options, ...context } }),
    },
    port,
  );
}

export function callSolver(solver: object, { name, args, options }: Message): Promise<unknown> {
  const functions = solver as Readonly<Record<string, (...args: unknown[]) => Promise<unknown>>>;
  return functions[`${name}Async`]!(...args, options);
}
