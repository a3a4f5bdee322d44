import type { Options } from "tsup";
import { licenseNotices } from "./scripts/license-notices.ts";

/** Rollup keeps `import()` in a CommonJS file, where Jest cannot run it. */
const requireLazily: NonNullable<Options["plugins"]>[number] = {
  name: "require-lazily",
  renderChunk(code) {
    if (this.format !== "cjs") return undefined;
    return { code: code.replace(/\bimport\(("[^"]+")\)/g, "Promise.resolve().then(() => require($1))") };
  },
};

/** What every published library is built with: ESM and CommonJS, each with its types. */
export const library: Options = {
  format: ["esm", "cjs"],
  target: "es2022",
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  // Also for CommonJS, so that the entries of a package share one copy of their common code.
  splitting: true,
  // With this, Rollup makes the CommonJS files, and leaves all but their imports and exports as they are.
  treeshake: true,
  plugins: [requireLazily],
  clean: true,
  esbuildPlugins: [licenseNotices()],
};

/** The entries of a game's core. */
export const core: Options = {
  ...library,
  esbuildOptions(options, { format }) {
    if (format !== "cjs") return;
    options.define = { ...options.define, "import.meta.url": "importMetaUrl" };
    options.inject = ["../../scripts/import-meta-url.mjs"];
  },
  entry: {
    index: "src/index.ts",
    formats: "src/formats/index.ts",
    session: "src/session/index.ts",
    settings: "src/settings.ts",
    solver: "src/solver/index.ts",
    worker: "src/worker/index.ts",
    "worker/serve": "src/worker/serve.ts",
  },
};
