import { cpSync, existsSync } from "node:fs";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  onSuccess: async () => {
    if (existsSync("../web/dist")) cpSync("../web/dist", "dist/web", { recursive: true });
  },
});
