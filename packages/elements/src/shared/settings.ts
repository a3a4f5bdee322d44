import type { PropertyDeclaration } from "lit";

/** An element's settings by name, each as text or as its value. */
export type Given = Readonly<Record<string, unknown>>;

/** Declares a property whose change deals a new game. */
export const setting: PropertyDeclaration = { hasChanged: differs };

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** Frameworks pass a fresh array at every render, which must not deal a new game. */
export function differs(value: unknown, old: unknown): boolean {
  return value !== old && JSON.stringify(value ?? "") !== JSON.stringify(old ?? "");
}
