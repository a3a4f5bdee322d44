import { existsSync } from "node:fs";
import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

const entry = {
  index: "src/index.ts",
  reading: "src/reading/index.ts",
  solving: "src/solving/index.ts",
  remote: "src/remote/index.ts",
};

export default defineConfig({
  ...library,
  entry: Object.fromEntries(Object.entries(entry).filter(([, file]) => existsSync(file))),
});
