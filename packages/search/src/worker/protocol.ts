import type { AbortSignalLike } from "../drivers/run-async.js";
import { SearchError } from "../error.js";
import type { Progress } from "../result.js";

/** What a handler is given beside its input. It suits `runAsync` as it is. */
export interface CallContext {
  /** Fires when the caller aborts. */
  signal: AbortSignalLike;
  /** Passes a report to the caller. */
  onProgress(progress: Progress): void;
}

/** The functions that a worker offers, by name. Their inputs and results must survive structured cloning. */
export type Handlers = Record<string, (input: never, context: CallContext) => unknown>;

/** What is left of an error once it has crossed from a worker. */
export interface ErrorData {
  name: string;
  message: string;
  stack?: string | undefined;
  code?: string | undefined;
  params?: Readonly<Record<string, unknown>> | undefined;
}

/** Every message has its kind under `search`, so that a user's own messages can share the port. */
export type Request =
  | { search: "hello" }
  | { search: "call"; id: number; name: string; input: unknown; aborted: boolean; wantsProgress: boolean }
  | { search: "abort"; id: number };

export type CallRequest = Request & { search: "call" };

export type Reply =
  | { search: "ready"; lock: string | undefined }
  | { search: "progress"; id: number; progress: Progress }
  | { search: "result"; id: number; result: unknown }
  | { search: "error"; id: number; error: ErrorData };

export function describeError(thrown: unknown): ErrorData {
  const { name, message, stack, code, params } = Object(thrown) as Record<string, unknown>;
  return {
    name: typeof name === "string" ? name : "Error",
    message: typeof message === "string" ? message : String(thrown),
    stack: typeof stack === "string" ? stack : undefined,
    code: typeof code === "string" ? code : undefined,
    params: params as ErrorData["params"],
  };
}

export function rebuildError({ name, message, stack, code, params }: ErrorData): Error {
  const Class =
    [TypeError, RangeError, SyntaxError, ReferenceError].find((known) => known.name === name) ?? Error;
  const error = name === "SearchError" && code ? new SearchError(code, {}, message) : new Class(message);
  return Object.assign(error, { name }, stack && { stack }, code && { code }, params && { params });
}
