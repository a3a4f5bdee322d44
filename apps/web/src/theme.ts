import { prefer, preferences } from "./storage/preferences.js";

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
