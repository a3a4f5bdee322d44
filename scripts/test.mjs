// `npm test` and `npm run test:install`: runs the named pnpm script, on a machine that may have no pnpm.
import { pnpm } from "./pnpm.mjs";

pnpm(process.argv[2], 1);
