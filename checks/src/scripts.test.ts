import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { published, readJson, root } from "../support/workspace.js";

let folder: string;
function write(path: string, text = "") {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text, { mode: 0o755 });
}
const run = (script: string, env: object) =>
  execFileSync(process.execPath, [`scripts/${script}`], {
    cwd: folder,
    env: { ...process.env, INIT_CWD: folder, ...env },
    stdio: "pipe",
  });

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "puzzles-scripts-"));
  cpSync(join(root, "scripts"), join(folder, "scripts"), { recursive: true });
  write("package.json", '{ "type": "module" }');
  return () => rmSync(folder, { recursive: true });
});

test("the root package depends on all that the packages do, for the install by git URL", () => {
  const needed = published.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
  const outside = needed.filter(([name]) => !name.startsWith("@puzzles/"));
  const { dependencies } = readJson(root, "package.json");
  expect(Object.entries(dependencies)).toEqual(expect.arrayContaining(outside));
  expect(dependencies).toEqual(Object.fromEntries(outside));
});

test("npm start builds after any change, and only then", () => {
  // In place of the build tools: it leaves a mark, and fails on demand.
  write(
    "tools/pnpm",
    '#!/bin/sh\nmkdir -p node_modules packages/a/dist && touch packages/a/dist/a.js tools/ran && [ -z "$FAIL" ]',
  );
  write(
    "apps/cli/bin/puzzles.js",
    'import { rmSync } from "node:fs";\ntry { rmSync("tools/ran"); console.log("built"); } catch {}',
  );
  write("packages/a/src/a.ts");
  const env = {
    PATH: join(folder, "tools") + delimiter + process.env.PATH,
    npm_config_user_agent: "pnpm/10",
  };
  const start = (more = {}) => String(run("start.mjs", { ...env, ...more }));
  const remove = (path: string) => rmSync(join(folder, path), { recursive: true });

  for (const change of [
    () => {},
    () => write("packages/a/src/a.ts", "changed"),
    () => write("apps/web/src/new.ts"),
    () => write("pnpm-lock.yaml"),
    () => remove("apps/web/src/new.ts"),
    () => remove("packages/a/dist"),
    () => remove("node_modules"),
    () => {
      write("packages/a/src/a.ts", "broken");
      expect(() => start({ FAIL: "1" })).toThrow();
      remove("tools/ran");
    },
  ]) {
    change();
    expect([start(), start()], String(change)).toEqual(["built\n", ""]);
  }
  write("docs/page.md");
  write("packages/a/.reports/tests.json");
  expect(start()).toBe("");
});

test("a hosted release names its repository in every published package", () => {
  for (const path of ["packages/a", "apps/cli"]) write(`${path}/package.json`, '{ "version": "1.0.0" }');
  run("name-repository.mjs", { GITHUB_SERVER_URL: "https://example.org", GITHUB_REPOSITORY: "a/b" });
  for (const directory of ["packages/a", "apps/cli"]) {
    const repository = { type: "git", url: "git+https://example.org/a/b.git", directory };
    expect(readJson(folder, directory, "package.json")).toEqual({ version: "1.0.0", repository });
  }
});
