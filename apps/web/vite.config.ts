import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { NOTICES_FILE, noticesFor } from "../../scripts/license-notices.ts";

// Vite's own `build.license` misses the font, the workers, and the packages that our libraries have inlined.
const FONT: URL = new URL("node_modules/@fontsource-variable/bricolage-grotesque/LICENSE", import.meta.url);
const bundled: Set<string> = new Set([fileURLToPath(FONT)]);

const listBundledFiles: Plugin = {
  name: "list-bundled-files",
  renderChunk(_code, { moduleIds }): void {
    for (const id of moduleIds) if (!id.startsWith("\0")) bundled.add(id);
  },
};

const writeNotices: Plugin = {
  name: "write-notices",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: NOTICES_FILE, source: noticesFor(bundled) });
  },
};

export default defineConfig({
  base: "./",
  plugins: [listBundledFiles, writeNotices],
  build: {
    target: "es2022",
    cssTarget: ["chrome123", "firefox128", "safari18"],
    // The list of scripts that offline.ts fetches. The styles are small enough to come at once.
    manifest: "manifest.json",
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es", plugins: () => [listBundledFiles] },
});
