import * as v from "valibot";
import { StoredValue } from "./stored-value.js";

/** The theme, and the choices that the games' elements have as properties, such as `muted`. */
export interface Preferences {
  theme?: "light" | "dark";
  [choice: string]: unknown;
}

const schema: v.GenericSchema<unknown, Preferences> = v.pipe(
  v.objectWithRest({ version: v.number(), theme: v.optional(v.picklist(["light", "dark"])) }, v.boolean()),
  v.transform(({ version, ...preferences }) => preferences),
);

export const preferences: StoredValue<Preferences> = new StoredValue("preferences", "preferences", schema);

export function prefer(change: Preferences): void {
  const old = preferences.read() ?? {};
  const isChanged = Object.entries(change).some(([name, value]) => value !== (old[name] ?? false));
  if (isChanged) preferences.write({ ...old, ...change });
}

export function applyTheme(): void {
  document.documentElement.style.colorScheme = preferences.read()?.theme ?? "";
}

/** Switching back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (preferences.read()?.theme ?? system) === "dark" ? "light" : "dark";
  prefer({ theme: next === system ? undefined : next });
  applyTheme();
}
