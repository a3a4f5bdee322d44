import { defineConfig } from "tsup";
import { core } from "../../tsup.base.ts";

// This writes constants into the hot loops of the solver.
export default defineConfig({ ...core, minifySyntax: true });
