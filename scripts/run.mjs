// Runs the named pnpm script for an npm one, on a machine that may have no pnpm.
import { pnpm } from "./pnpm.mjs";

pnpm(process.argv[2], 1);
