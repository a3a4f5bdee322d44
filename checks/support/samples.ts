import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { libraries, published, root } from "./workspace.js";

/** The pages under `docs`, without the generated API reference. */
const manual = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" })
  .map((name) => `docs/${name.replaceAll(sep, "/")}`)
  .filter((page) => page.endsWith(".md") && !page.startsWith("docs/api/"));

/** The README, the manual and each package's README, by their paths from the root. */
export const pages = [
  "README.md",
  ...manual,
  ...published.map(({ folder }) => relative(root, join(folder, "README.md"))),
];

export interface Sample {
  page: string;
  line: number;
  language: string;
  code: string;
  place: "node" | "browser" | "shell" | "none";
  /** Its path, once written out. */
  file: string;
}

/** A block with `file=NAME` serves the others on its page, and a `manual` one cannot run unattended. */
function placeOf(language: string, tags: string): Sample["place"] {
  if (tags.includes("file=")) return "none";
  if (language === "sh") return tags.includes("manual") ? "none" : "shell";
  if (language === "html" || tags.includes("browser")) return "browser";
  return ["ts", "tsx", "js"].includes(language) ? "node" : "none";
}

/** The libraries' source files, whose TSDoc may hold an `@example`. */
const sources = libraries.flatMap(({ folder }) =>
  readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .map((name) => relative(root, join(folder, "src", name))),
);

function samplesOf(page: string): Sample[] {
  const file = readFileSync(join(root, page), "utf8");
  // Without the margins of its comments, a source file has its examples in fences as a page does.
  const text = sources.includes(page) ? file.replace(/^ *\* ?/gm, "") : file;
  return [...text.matchAll(/^```(\w+)(.*)\n([\s\S]*?)^```$/gm)].map(
    ({ 1: language, 2: tags, 3: code, index }) => {
      const line = text.slice(0, index).split("\n").length;
      const name = /file=(\S+)/.exec(tags)?.[1];
      const place = placeOf(language, tags);
      return {
        page,
        line,
        language,
        code,
        place,
        file: `${page.replace(/\W/g, "-")}/${name ?? `line-${line}.${language}`}`,
      };
    },
  );
}

export const examples = sources.flatMap(samplesOf);

export const samples = [...pages.flatMap(samplesOf), ...examples];

/** What the sample says that it prints: the text after each `// =>`. */
export function promisedOutput({ code }: Sample): string[] {
  return [...code.matchAll(/\/\/ => (.*)/g)].map((match) => match[1].trim());
}
