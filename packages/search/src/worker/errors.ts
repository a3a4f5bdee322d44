import { SearchError } from "../error.js";
import type { ErrorData } from "./protocol.js";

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
