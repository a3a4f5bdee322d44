import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

// Splitting gives both entries one SearchError class, in CommonJS too.
export default defineConfig({
  ...library,
  splitting: true,
  entry: { index: "src/index.ts", worker: "src/worker/index.ts" },
});
