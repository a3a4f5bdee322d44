import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** One minified script from a module whose imports are relative to this folder. */
export function bundle(contents: string, format: "esm" | "iife" = "iife", globalName?: string): string {
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  const options = { bundle: true, minify: true, write: false, format, globalName };
  return buildSync({ ...options, stdin: { contents, resolveDir } }).outputFiles![0].text;
}
