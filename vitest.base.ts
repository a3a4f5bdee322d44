import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: [fileURLToPath(new URL("./scripts/seed-properties.ts", import.meta.url))],
    reporters: ["default", ["json", { outputFile: ".reports/tests.json" }]],
    // A guard against hangs, not a measure of speed.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
