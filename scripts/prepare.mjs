// npm runs this when the repository is installed from a git URL. Such an install is one package, `puzzles`,
// so the built packages are gathered in dist/, and `@puzzles/x` becomes that package's own `puzzles/x`.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isUnderPnpm, pnpm, root } from "./pnpm.mjs";

const dist = join(root, "dist");

function gather() {
  rmSync(dist, { recursive: true, force: true });
  for (const name of readdirSync(join(root, "packages"))) {
    cpSync(join(root, "packages", name, "dist"), join(dist, name), { recursive: true });
  }
  for (const part of ["bin", "dist"]) {
    cpSync(join(root, "apps/cli", part), join(dist, "cli", part), { recursive: true });
  }
}

function renameImports() {
  for (const name of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
    if (!/\.c?[jt]s$/.test(name)) continue;
    const file = join(dist, name);
    const specifier = /((?:from|import|require)\s*\(?\s*["'])@puzzles\//g;
    writeFileSync(file, readFileSync(file, "utf8").replace(specifier, "$1puzzles/"));
  }
}

if (!isUnderPnpm()) {
  pnpm("exec turbo run build --filter=@puzzles/cli --filter=./packages/* --output-logs=errors-only", 2);
  gather();
  renameImports();
}
