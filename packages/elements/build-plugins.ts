import { readFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { licenseNotices } from "../../scripts/license-notices.ts";

/** Shared by all of the package's builds, since the inlined scripts bundle packages too. */
export const notices: Plugin = licenseNotices();

/** Turns `import text from "inline:module"` into the text of that module, bundled as one classic script. */
export const inlineScripts: Plugin = {
  name: "inline-scripts",
  setup(bundler): void {
    bundler.onResolve({ filter: /^inline:/ }, ({ path }) => ({
      path: path.slice("inline:".length),
      namespace: "inline",
    }));
    bundler.onLoad({ filter: /./, namespace: "inline" }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        format: "iife",
        target: "es2022",
        minify: true,
        write: false,
        plugins: [notices],
        logOverride: { "ignored-bare-import": "silent" },
      });
      return { contents: outputFiles[0]!.text, loader: "text" };
    });
  },
};

/** Drops the comments and indentation of `css` templates, which no minifier downstream will touch. */
export const squeezeTemplates: Plugin = {
  name: "squeeze-templates",
  setup(bundler): void {
    bundler.onLoad({ filter: /[\\/]elements[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const squeeze = (css: string): string =>
        css
          .replace(/\/\*.*?\*\//gs, "")
          .replace(/\s+/g, " ")
          .replace(/ ?([{};,]) ?|(:) /g, "$1$2")
          .replaceAll(";}", "}");
      return { contents: source.replace(/\bcss`[^`]*`/g, squeeze), loader: "ts" };
    });
  },
};
