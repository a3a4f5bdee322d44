import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  entry: { index: "src/index.ts", grid: "src/grid/index.ts", worker: "src/worker/index.ts" },
});
