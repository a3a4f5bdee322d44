import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages } from "../support/samples.js";
import { root } from "../support/workspace.js";

const prose = (file) => readFileSync(file, "utf8").replace(/^```[\s\S]*?^```/gm, "");
const withoutCode = (text) => text.replace(/`[^`]*`/g, "");

function anchors(file) {
  return [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(pages)("the links of %s lead somewhere", (page) => {
  const source = join(root, page);
  const links = [...withoutCode(prose(source)).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(
    ([, link]) => link,
  );
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(source), path) : source;
    return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README lists every page of the manual", () => {
  const readme = prose(join(root, "README.md"));
  expect(pages.filter((page) => page.startsWith("docs/") && !readme.includes(`(${page})`))).toEqual([]);
});
