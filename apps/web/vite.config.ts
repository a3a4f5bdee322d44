import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { NOTICES_FILE } from "../../scripts/license-notices.ts";

/** Vite's own notices cover only scripts, and the font's licence asks to travel with it too. */
const fontLicense: Plugin = {
  name: "font-license",
  generateBundle(): void {
    const file = new URL("node_modules/@fontsource-variable/bricolage-grotesque/LICENSE", import.meta.url);
    this.emitFile({ type: "asset", fileName: "font-license.txt", source: readFileSync(file) });
  },
};

export default defineConfig({
  base: "./",
  plugins: [fontLicense],
  build: {
    target: "es2022",
    cssTarget: ["chrome123", "firefox128", "safari18"],
    license: { fileName: NOTICES_FILE },
    // The list of scripts that offline.ts fetches. The styles are small enough to come at once.
    manifest: "manifest.json",
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
});
