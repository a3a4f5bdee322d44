import { parseArgs } from "node:util";
import { type Effort, efforts } from "@puzzles/cogito-core/solver";
import { describeMachine, userPath } from "../measure.js";
import { benchmarkBoards } from "./boards.js";
import { benchmarkLevels } from "./levels.js";
import { ALL_SIDES, benchmarkSizes } from "./sizes.js";

const USAGE: string = `Usage: cogito levels [--effort ${efforts.join("|")}] [--seeds N] [--last LEVEL] [--every N]
                     [--baseline-seeds N]
       cogito sizes [SIDE...]
       cogito boards FILE... [--yardstick PROGRAM] [--loopsolver JAR]
Each FILE holds records, one a line. PROGRAM takes a beam width, reads "RULE BOARD GOAL" lines and prints lengths.
JAR is torchlight/loopsolver, for files of 4×4 Loopover boards.`;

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
      every: { type: "string", default: "1" },
      loopsolver: { type: "string" },
      yardstick: { type: "string" },
    },
  });
  const [part = "levels", ...operands] = positionals;
  const isValid =
    part === "boards"
      ? operands.length > 0
      : part === "sizes" || (part === "levels" && operands.length === 0);
  if (!isValid || !efforts.includes(values.effort as Effort)) throw new Error(USAGE);
  console.log(`${part}, on ${describeMachine()}\n`);
  if (part === "boards") {
    for (const file of operands)
      benchmarkBoards(userPath(file), {
        yardstick: values.yardstick && userPath(values.yardstick),
        loopsolver: values.loopsolver && userPath(values.loopsolver),
      });
  } else if (part === "sizes") {
    benchmarkSizes(operands.length > 0 ? operands.map(count) : ALL_SIDES);
  } else {
    const settings = {
      effort: values.effort as Effort,
      last: count(values.last),
      seeds: count(values.seeds),
      every: count(values.every),
    };
    benchmarkLevels(settings, count(values["baseline-seeds"] ?? values.seeds));
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
