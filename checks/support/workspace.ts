import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

function describePackage(path: string) {
  const folder = join(root, path);
  return { folder, manifest: readJson(folder, "package.json") };
}

export const libraries = readdirSync(join(root, "packages")).map((name) =>
  describePackage(`packages/${name}`),
);

export const published = [...libraries, describePackage("apps/cli")];

/** Every typed entry that a user can import. */
export const entries = libraries.flatMap(({ folder, manifest }) =>
  Object.entries<{ import?: { types?: string } }>(manifest.exports).flatMap(([subpath, target]) =>
    target.import?.types
      ? [{ specifier: manifest.name + subpath.slice(1), folder, types: join(folder, target.import.types) }]
      : [],
  ),
);
