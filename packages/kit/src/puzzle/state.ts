import { PuzzleError } from "../errors.js";
import { quote } from "../quote.js";

/**
 * A read-only copy of a state. It refuses what a save would lose, such as a `Set`. And a `play` that changes its
 * argument then throws, where it would otherwise spoil every undo and every search.
 */
export function freezeState<State>(state: State, path: string = "state"): State {
  if (state === null || typeof state === "string" || typeof state === "boolean") return state;
  if (Number.isFinite(state)) return state;
  if (Array.isArray(state)) {
    const items = Array.from(state, (item: unknown, index: number) => freezeState(item, `${path}[${index}]`));
    return Object.freeze(items) as State;
  }
  if (isPlainObject(state)) {
    const entries = Object.entries(state).filter(([, value]): boolean => value !== undefined);
    const copies = entries.map(([name, value]) => [name, freezeState(value, `${path}.${name}`)]);
    return Object.freeze(Object.fromEntries(copies));
  }
  const isInstance = typeof state === "object" && !Object(state).then;
  const value = isInstance ? `an instance of ${Object(state).constructor?.name}` : quote(state);
  throw new PuzzleError("invalid-state", { path, value }, `${path} must be plain JSON, not ${value}`);
}

function isPlainObject(value: unknown): value is object {
  if (typeof value !== "object") return false;
  // Not a comparison with Object.prototype, of which each realm has its own.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
