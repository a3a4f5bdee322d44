import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const BUILT_FROM = new Set(["apps", "packages", "scripts"]);
const OUTPUTS = new Set(["dist", "generated"]);

/**
 * Sums up the names, sizes and times of the repository's files, apart for what a build reads and what it writes.
 * Of installed packages, it only sees that their folders are there.
 *
 * @param {string} root
 * @returns {{ sources: string, outputs: string }}
 */
export function fingerprint(root) {
  const [sources, outputs] = [createHash("sha1"), createHash("sha1")];
  function visit(folder, hash) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const { name } = entry;
      const path = join(folder, name);
      if (entry.isFile()) {
        const { size, mtimeMs } = statSync(path);
        hash.update(`${path} ${size} ${mtimeMs}\n`);
      } else if (name === "node_modules") outputs.update(`${path}\n`);
      else if (entry.isDirectory() && !name.startsWith(".") && (folder !== root || BUILT_FROM.has(name))) {
        visit(path, OUTPUTS.has(name) ? outputs : hash);
      }
    }
  }
  visit(root, sources);
  return { sources: sources.digest("hex"), outputs: outputs.digest("hex") };
}
