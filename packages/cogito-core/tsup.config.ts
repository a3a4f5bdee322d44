import { existsSync } from "node:fs";
import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

const entry = { index: "src/index.ts", formats: "src/formats/index.ts", solver: "src/solver/index.ts" };

export default defineConfig({
  ...library,
  entry: Object.fromEntries(Object.entries(entry).filter(([, file]) => existsSync(file))),
});
