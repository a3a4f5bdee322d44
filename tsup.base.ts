import type { Options } from "tsup";

/** What every published library is built with: ESM and CommonJS, each with its types. */
export const library: Options = {
  format: ["esm", "cjs"],
  target: "es2022",
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  clean: true,
};
