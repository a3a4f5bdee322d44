import { cpSync } from "node:fs";
import { defineConfig } from "tsup";
import { licenseNotices } from "../../scripts/license-notices.ts";

export default defineConfig({
  entry: { main: "src/main.ts", thread: "src/batch/thread.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  // Every start needs these, and is quicker for not having to find and load their files.
  noExternal: ["commander", "leven"],
  minifyWhitespace: true,
  // Commander is CommonJS, and requires Node's modules.
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
  esbuildPlugins: [licenseNotices()],
  onSuccess: async () => {
    cpSync("../web/dist", "dist/web", { recursive: true });
  },
});
