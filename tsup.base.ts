import type { Options } from "tsup";

/** What every published library is built with: ESM and CommonJS, each with its types. */
export const library: Options = {
  format: ["esm", "cjs"],
  target: "es2022",
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  // Also for CommonJS, so that the entries of a package share one copy of their common code.
  splitting: true,
  clean: true,
};
