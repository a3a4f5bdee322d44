import { closestMatch } from "leven";

/** Says which of `names` was probably meant, and lists them all. */
export function advice(typed: string, names: readonly string[]): string {
  const guess = closestMatch(typed.toLowerCase(), names, {
    maxDistance: Math.max(2, Math.floor(typed.length / 3)),
  });
  return `${guess ? `Did you mean ${guess}? ` : ""}Choose from ${names.join(", ")}.`;
}
