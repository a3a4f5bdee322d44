// `npm start`: builds what is out of date, then becomes the `puzzles` command.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "./fingerprint.mjs";
import { pnpm, root } from "./pnpm.mjs";

// Asking pnpm and turbo whether anything has changed takes seconds.
const stamp = join(root, "node_modules/.last-start");
const { sources, outputs } = fingerprint(root);
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== sources + outputs) {
  pnpm("exec turbo run build --filter=@puzzles/cli --output-logs=errors-only", 2);
  // The sources as they were before the build, so that an edit during it is not missed.
  writeFileSync(stamp, sources + fingerprint(root).outputs);
}

// npm moves to the repository's root, but file arguments are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
// pnpm passes on the `--` that npm takes off.
if (process.argv[2] === "--") process.argv.splice(2, 1);
await import("../apps/cli/bin/puzzles.js");
