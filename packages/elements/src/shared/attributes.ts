// Settings arrive as text from attributes, and as text or values from frameworks. These readers only
// convert: what they cannot read goes on unchanged, for the core to refuse in its own words.

export function isUnset(value: unknown): value is undefined | null | "" {
  return value === undefined || value === null || value === "";
}

export function readText<T>(value: T): NonNullable<T> | undefined {
  return isUnset(value) ? undefined : (value as NonNullable<T>);
}

export function readNumber(value: unknown): unknown {
  return typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : readText(value);
}

/** Reads `12x10`, `3,4` or `3 4`. */
export function readPair(value: unknown): unknown {
  const match = typeof value === "string" && /^\s*(-?\d+)\s*[x×,\s]\s*(-?\d+)\s*$/i.exec(value);
  return match ? [Number(match[1]), Number(match[2])] : readText(value);
}

export function readRows(value: unknown): unknown {
  return typeof value === "string" && value !== "" ? value.trim().split(/[\s/]+/) : readText(value);
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** Frameworks pass a fresh array at every render, which must not deal a new game. */
export function differs(value: unknown, old: unknown): boolean {
  return value !== old && JSON.stringify(readText(value)) !== JSON.stringify(readText(old));
}
