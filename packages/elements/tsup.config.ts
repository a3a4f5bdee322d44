import { defineConfig, type Options } from "tsup";
import { library } from "../../tsup.base.ts";
import { inlineScripts, notices, squeezeTemplates } from "./build-plugins.ts";

const esbuildPlugins: Options["esbuildPlugins"] = [inlineScripts, squeezeTemplates, notices];

export default defineConfig([
  {
    ...library,
    entry: ["index", "color-fill", "cogito", "form", "react", "vue"].map((name) => `src/${name}.ts`),
    // The two builds run side by side, so neither may remove the other's file.
    clean: ["!puzzles.js"],
    esbuildPlugins,
  },
  {
    entry: { puzzles: "src/index.ts" },
    format: "iife",
    globalName: "Puzzles",
    platform: "browser",
    target: library.target,
    minify: true,
    noExternal: [/./],
    // Only the cores' own workers need it, and the elements bring theirs.
    define: { "import.meta.url": "undefined" },
    esbuildOptions: (options) => {
      options.logOverride = { "ignored-bare-import": "silent" };
    },
    outExtension: () => ({ js: ".js" }),
    esbuildPlugins,
  },
]);
