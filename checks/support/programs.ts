import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Finds the first of these programs. Where there is none it says so loudly, and in CI that is an error. */
export function findProgram(...names: string[]): string | undefined {
  // Debian keeps its games off root's PATH.
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  if (process.env.CI) throw new Error(`${names[0]} is not installed. Its tests are never skipped in CI.`);
  process.stderr.write(`\n*** TESTS SKIPPED: ${names[0]} is not installed. ***\n\n`);
  return undefined;
}
