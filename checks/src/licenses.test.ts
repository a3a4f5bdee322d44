import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { build as buildSite } from "vite";
import { expect, test } from "vitest";
import { libraries, readJson, root } from "../support/workspace.js";

const NOTICES = "THIRD-PARTY-LICENSES.md";
const read = (...path) => readFileSync(join(...path), "utf8");

/** The packages that paths of the form `node_modules/NAME/file.js` name. */
function packagesIn(text) {
  return [...text.matchAll(/node_modules\/((?:@[\w.-]+\/)?\w[\w.-]*)\/(?!node_modules)/g)].map(
    ([, name]) => name,
  );
}

/** The package that a file is in. A built file of ours names those that it has inlined, in comments. */
function packagesOf(path) {
  return packagesIn(path.includes("node_modules") ? path : read(path));
}

/** Bundles a program afresh, and finds the packages in it. */
async function bundledBy(entry, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    outdir: "out",
    write: false,
    metafile: true,
    logLevel: "silent",
    ...options,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => packagesOf(join(root, path)));
}

function expectNamed(packages, notices) {
  const sections = notices.split(/^## (?=\S+ - \d)/m);
  for (const name of new Set(packages)) {
    const section = sections.find((each) => each.startsWith(`${name} - `)) ?? "";
    expect(section, `the notice of ${name}`).toMatch(/permission|redistribution|public domain/i);
  }
}

test.each(libraries)("$manifest.name names each package that it inlines", ({ folder }) => {
  const dist = join(folder, "dist");
  const scripts = readdirSync(dist, { recursive: true }).filter((name) => /\.c?js$/.test(name));
  const comments = scripts.flatMap((name) => read(dist, name).match(/^\/\/ .*/gm) ?? []);
  const inlined = packagesIn(comments.join("\n")).filter((name) => name !== "tsup");
  expectNamed(inlined, inlined.length > 0 ? read(dist, NOTICES) : "");
});

test("puzzles.js names each package that it bundles, in the file itself", async () => {
  const bundled = await bundledBy("packages/elements/dist/index.js");
  expect(bundled).toContain("lit-html");
  expectNamed(bundled, read(root, "packages/elements/dist/puzzles.js"));
});

test("the demo, and the command's copy of it, name each package that they bundle", async () => {
  const bundled = [];
  const spy = {
    name: "spy",
    renderChunk(_code, { modules }) {
      for (const [path, { renderedLength }] of Object.entries(modules))
        if (renderedLength > 0 && path.endsWith("js") && !path.startsWith("\0"))
          bundled.push(...packagesOf(path));
    },
  };
  await buildSite({
    root: join(root, "apps/web"),
    logLevel: "silent",
    plugins: [spy],
    worker: { plugins: () => [spy] },
    build: { write: false, minify: false },
  });
  expect(bundled).toEqual(expect.arrayContaining(["lit-html", "@observablehq/plot", "d3-scale"]));
  for (const dist of ["apps/web/dist", "apps/cli/dist/web"]) expectNamed(bundled, read(root, dist, NOTICES));
});

test("the command names each package that it bundles", async () => {
  const { dependencies } = readJson(root, "apps/cli/package.json");
  const builtIn = JSON.parse(/noExternal: (\[.*\])/.exec(read(root, "apps/cli/tsup.config.ts"))[1]);
  const external = Object.keys(dependencies).filter((name) => !builtIn.includes(name));
  const bundled = await bundledBy("apps/cli/src/main.ts", { platform: "node", external });
  expect(bundled).toContain("commander");
  expectNamed(bundled, read(root, "apps/cli/dist", NOTICES));
});
