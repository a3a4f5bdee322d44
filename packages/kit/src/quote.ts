const MAX_LENGTH: number = 40;

/** Shows a user's value in a message: short, and with nothing that a terminal would act on. */
export function quote(value: unknown): string {
  const characters = [...serialize(value).slice(0, 2 * MAX_LENGTH + 1)];
  const shown = characters.slice(0, MAX_LENGTH).join("") + (characters.length > MAX_LENGTH ? "…" : "");
  return shown.replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (hidden: string): string => `\\u{${hidden.codePointAt(0)!.toString(16)}}`,
  );
}

function serialize(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof Object(value).then === "function") return "a promise, which needs await";
  if (value instanceof Map || value instanceof Set) return `a ${value.constructor.name}`;
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    return JSON.stringify(value) ?? "an object";
  } catch {
    // Circular, or nested too deeply to print.
    return Array.isArray(value) ? "a list" : "an object";
  }
}
