import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  // It inlines constants, which the innermost loops would otherwise load as variables.
  minifySyntax: true,
  entry: { index: "src/index.ts", grid: "src/grid/index.ts", worker: "src/worker/index.ts" },
});
