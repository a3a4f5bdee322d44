import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Every build that bundles other people's code writes this file beside it. */
export const NOTICES_FILE: string = "THIRD-PARTY-LICENSES.md";

const TITLE: string = "# Licenses\n\nThis build bundles the following packages.\n";
const PACKAGE_FOLDER: RegExp = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to copy`);
  return `## ${name} - ${version} (${license})\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

/** One of our own built files brings the notices of what its build has inlined. */
function noticesOf(input: string): string[] {
  const folder = PACKAGE_FOLDER.exec(input)?.[0];
  if (folder) return [noticeOf(folder)];
  const file = join(dirname(input), NOTICES_FILE);
  if (!existsSync(file)) return [];
  const [_title, ...notices] = readFileSync(file, "utf8").split(/\n(?=## \S+ - \d)/);
  return notices;
}

/** The text of the notices file for a bundle of those files. It is empty if they are all our own. */
export function noticesFor(inputs: Iterable<string>): string {
  const notices = new Set([...inputs].flatMap((input) => noticesOf(input.replaceAll("\\", "/"))));
  return notices.size > 0 ? [TITLE, ...[...notices].sort()].join("\n") : "";
}

/**
 * An esbuild plugin that writes the licence notices of all that the builds which share it have bundled.
 * A single-file script travels alone, so it also carries them in a comment.
 */
export function licenseNotices(): Plugin {
  const bundled = new Set<string>();
  return {
    name: "license-notices",
    setup({ initialOptions, onEnd }): void {
      initialOptions.metafile = true;
      onEnd(({ metafile, outputFiles = [] }) => {
        for (const { inputs } of Object.values(metafile?.outputs ?? {})) {
          for (const [input, { bytesInOutput }] of Object.entries(inputs)) {
            if (bytesInOutput > 0) bundled.add(input);
          }
        }
        const { outdir, format } = initialOptions;
        const text = noticesFor(bundled);
        if (!outdir || !text) return;
        mkdirSync(outdir, { recursive: true });
        writeFileSync(join(outdir, NOTICES_FILE), text);
        if (format !== "iife") return;
        for (const file of outputFiles) file.contents = Buffer.from(`${file.text}/*!\n${text}*/\n`);
      });
    },
  };
}
