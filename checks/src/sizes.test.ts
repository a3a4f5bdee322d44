import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { root } from "../support/workspace.js";

const manual = readFileSync(join(root, "docs/benchmarks.md"), "utf8");
const stated = [...manual.matchAll(/^\| (everything|`\w+`) \| `(@puzzles\/[^`]+)` \| ([\d.]+) kB \|$/gm)].map(
  ([, names, specifier, kB]) => ({ names, specifier, bytes: kB * 1000 }),
);

/** All that is loaded before any dynamic import. */
async function firstLoad({ names, specifier }) {
  const contents = `export ${names === "everything" ? "*" : `{ ${names.slice(1, -1)} }`} from "${specifier}";`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: join(root, "checks") },
    absWorkingDir: root,
    bundle: true,
    minify: true,
    splitting: true,
    format: "esm",
    outdir: "out",
    write: false,
    metafile: true,
  });
  const loaded = new Set(["out/stdin.js"]);
  for (const name of loaded) {
    for (const { path, kind } of metafile.outputs[name].imports)
      if (kind === "import-statement") loaded.add(path);
  }
  return [...loaded].map((name) => outputFiles.find(({ path }) => path === join(root, name)).text).join("");
}

test("the manual states the sizes", () => {
  expect(stated.length).toBeGreaterThanOrEqual(8);
});

test.each(stated)("$names from $specifier is within its stated size", async (row) => {
  const bytes = gzipSync(await firstLoad(row)).length;
  expect(bytes).toBeLessThanOrEqual(row.bytes);
  expect(bytes, "the stated size is out of date").toBeGreaterThan(0.7 * row.bytes);
});

test.each(["@puzzles/colorfill-core", "@puzzles/cogito-core"])("%s pulls in no solver", async (specifier) => {
  expect(await firstLoad({ names: "everything", specifier })).not.toMatch(/WebAssembly|lowerBound/);
});
