// `npm start`: builds what is out of date, then becomes the `puzzles` command.
import { pnpm } from "./pnpm.mjs";

pnpm("exec turbo run build --filter=@puzzles/cli --output-logs=errors-only", 2);

// npm moves to the repository's root, but file arguments are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
// pnpm passes on the `--` that npm takes off.
if (process.argv[2] === "--") process.argv.splice(2, 1);
await import("../apps/cli/bin/puzzles.js");
