// `npm test`: lints, builds, type-checks and tests everything.
import { pnpm } from "./pnpm.mjs";

pnpm("check", 1);
