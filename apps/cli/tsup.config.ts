import { cpSync } from "node:fs";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  // Every start needs commander, and is quicker for not having to find and load its files.
  noExternal: ["commander"],
  minifyWhitespace: true,
  // It is CommonJS, and requires Node's modules.
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
  onSuccess: async () => {
    cpSync("node_modules/commander/LICENSE", "dist/commander.LICENSE");
    cpSync("node_modules/@exodus/bytes/LICENSE", "dist/exodus-bytes.LICENSE");
    cpSync("../web/dist", "dist/web", { recursive: true });
  },
});
