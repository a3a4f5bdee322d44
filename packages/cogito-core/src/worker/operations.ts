import type { Operations } from "@puzzles/kit/remote";
import { dealAsync, hintAsync, solveAsync } from "../solver/index.js";

export const operations = {
  solve: solveAsync,
  hint: hintAsync,
  deal: dealAsync,
} as const satisfies Operations;
