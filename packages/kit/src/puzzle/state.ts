import { PuzzleError } from "../errors.js";
import { quote } from "../quote.js";

/**
 * A read-only copy of a state. It refuses what a save would lose, such as a `Set`. And a `play` that changes its
 * argument then throws, where it would otherwise spoil every undo and every search.
 */
export function freezeState<State>(
  state: State,
  path: string = "state",
  within: readonly unknown[] = [],
): State {
  if (state === null || typeof state === "string" || typeof state === "boolean") return state;
  if (Number.isFinite(state)) return state;
  if (within.includes(state)) throw notJson(path, "a value that holds itself");
  const parents = [...within, state];
  if (Array.isArray(state)) {
    const items = Array.from(state, (item: unknown, index: number) =>
      freezeState(item, `${path}[${index}]`, parents),
    );
    return Object.freeze(items) as State;
  }
  if (isPlainObject(state)) {
    const entries = Object.entries(state).filter(([, value]): boolean => value !== undefined);
    const copies = entries.map(([name, value]) => [name, freezeState(value, `${path}.${name}`, parents)]);
    return Object.freeze(Object.fromEntries(copies));
  }
  const isInstance = typeof state === "object" && !Object(state).then;
  throw notJson(path, isInstance ? `an instance of ${Object(state).constructor?.name}` : quote(state));
}

function notJson(path: string, value: string): PuzzleError {
  return new PuzzleError("invalid-state", { path, value }, `${path} must be plain JSON, not ${value}`);
}

function isPlainObject(value: unknown): value is object {
  if (typeof value !== "object") return false;
  // Not a comparison with Object.prototype, of which each realm has its own.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
