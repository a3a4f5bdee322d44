import { parseArgs } from "node:util";
import { type Effort, efforts } from "@puzzles/cogito-core/solver";
import { describeMachine, userPath } from "../measure.js";
import { benchmarkBoards } from "./boards.js";
import { benchmarkLevels } from "./levels.js";

const USAGE: string = `Usage: cogito levels [--effort ${efforts.join("|")}] [--seeds N] [--baseline-seeds N] [--last LEVEL]
       cogito boards FILE... [--yardstick PROGRAM]
Each FILE holds records, one a line. PROGRAM takes a beam width, reads "RULE BOARD GOAL" lines and prints lengths.`;

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(USAGE);
  return Number(text);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      effort: { type: "string", default: "quick" },
      seeds: { type: "string", default: "5" },
      "baseline-seeds": { type: "string" },
      last: { type: "string", default: "144" },
      yardstick: { type: "string" },
    },
  });
  const [part = "levels", ...files] = positionals;
  const isValid = part === "boards" ? files.length > 0 : part === "levels" && files.length === 0;
  if (!isValid || !efforts.includes(values.effort as Effort)) throw new Error(USAGE);
  console.log(`${part}, on ${describeMachine()}\n`);
  if (part === "boards") {
    for (const file of files) benchmarkBoards(userPath(file), values.yardstick && userPath(values.yardstick));
  } else {
    benchmarkLevels({
      effort: values.effort as Effort,
      last: count(values.last),
      seeds: count(values.seeds),
      baselineSeeds: count(values["baseline-seeds"] ?? values.seeds),
    });
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
