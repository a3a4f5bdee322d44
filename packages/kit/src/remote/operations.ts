import type { CallContext, Handlers } from "@puzzles/search/worker";

/** A core's async functions by name. The last parameter of each is its options. */
export type Operations = Record<string, (...args: never[]) => Promise<unknown>>;

/** One call, as it crosses to a worker. */
export interface Message {
  /** The arguments before the options. */
  readonly args: readonly unknown[];
  /** Without `signal` and `onProgress`, which the connection carries. */
  readonly options: object;
}

/** Makes each operation take a {@link Message}, as `serve` wants. */
export function toHandlers(operations: Operations): Handlers {
  const handlers: Handlers = {};
  for (const [name, operation] of Object.entries(operations)) {
    handlers[name] = ({ args, options }: Message, context: CallContext): Promise<unknown> =>
      operation(...([...args, { ...options, ...context }] as never[]));
  }
  return handlers;
}
