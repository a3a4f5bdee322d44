import { SearchError } from "./error.js";

/**
 * A `key` for states that are data: equal for equal contents, whatever the order of an object's properties or of the
 * entries of a `Set` or `Map`. A property that is `undefined` counts as missing. A key of your own is faster.
 *
 * @example
 * ```ts
 * import { stableKey } from "@puzzles/search";
 *
 * const one = stableKey({ at: [1, 2], keys: new Set(["red", "blue"]) });
 * const other = stableKey({ keys: new Set(["blue", "red"]), at: [1, 2] });
 * console.log(one === other); // => true
 * ```
 */
export function stableKey<S>(state: S): string {
  // With `unknown` in place of `S`, a problem that uses this key would infer its states as `unknown`.
  return write(state, []);
}

function write(value: unknown, within: unknown[]): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return refuse(`a ${typeof value}`);
  if (typeof value !== "object" || value === null) return String(value);
  if (within.includes(value)) return refuse("itself");
  within.push(value);
  const text = writeObject(value, (part) => write(part, within));
  within.pop();
  return text;
}

function writeObject(value: object, writePart: (part: unknown) => string): string {
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    return `[${Array.from(value as ArrayLike<unknown>, writePart)}]`;
  }
  if (value instanceof Set) return `Set(${Array.from(value, writePart).sort()})`;
  if (value instanceof Map) return `Map(${Array.from(value, writePart).sort()})`;
  if (value instanceof Date) return `Date(${value.getTime()})`;
  const entries = Object.entries(value);
  const prototype = Object.getPrototypeOf(value);
  // All such objects would have one key, and so be one state.
  if (!entries.length && prototype && Object.getPrototypeOf(prototype))
    refuse("an instance with no public fields");
  const fields = entries.filter(([, part]) => part !== undefined);
  return `{${fields.map(([name, part]) => `${JSON.stringify(name)}:${writePart(part)}`).sort()}}`;
}

function refuse(what: string): never {
  const message = `A state holds ${what}, which stableKey cannot compare. Give the problem a key(state) of your own.`;
  throw new SearchError("bad-key", {}, message);
}
