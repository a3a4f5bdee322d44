import type { Operations } from "@puzzles/kit/remote";
import { dealAsync, hintAsync, reviewAsync, solveAsync } from "../solver/index.js";

export const operations = {
  solve: solveAsync,
  hint: hintAsync,
  deal: dealAsync,
  review: reviewAsync,
} as const satisfies Operations;
