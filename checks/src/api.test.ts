import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { afterAll, expect, test } from "vitest";
import { entries } from "../support/workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "puzzles-api-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function configure({ folder, types }) {
  const compilerOptions = {
    module: "esnext",
    moduleResolution: "bundler",
    target: "es2022",
    types: [],
    skipLibCheck: true,
  };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: scratch,
        reportTempFolder: join(scratch, "temp"),
        includeForgottenExports: true,
      },
    },
  });
}

const compilerState = CompilerState.create(configure(entries[0]), {
  additionalEntryPoints: entries.map(({ types }) => types),
});

function report(entry) {
  Extractor.invoke(configure(entry), {
    localBuild: true,
    compilerState,
    messageCallback: (message) => {
      message.handled = true;
    },
  });
  return readFileSync(join(scratch, "report.api.md"), "utf8");
}

test.each(entries)("$specifier matches its API report, with TSDoc and without any", async (entry) => {
  const text = report(entry);
  await expect(text).toMatchFileSnapshot(
    `../api/${entry.specifier.replace("@puzzles/", "").replaceAll("/", ".")}.md`,
  );
  // Color Fill has a setting whose value is the string "any".
  expect(text.replace(/"[^"\n]*"/g, "").match(/.*\bany\b.*/g)).toBeNull();
  expect(text.match(/\(undocumented\)\nexport .*/g)).toBeNull();
});
