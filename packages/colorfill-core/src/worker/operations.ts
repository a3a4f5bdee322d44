import type { Operations } from "@puzzles/kit/remote";
import { dealAsync, hintAsync, rateAsync, reviewAsync, solveAsync } from "../solver/index.js";

export const operations = {
  solve: solveAsync,
  hint: hintAsync,
  deal: dealAsync,
  review: reviewAsync,
  rate: rateAsync,
} as const satisfies Operations;
