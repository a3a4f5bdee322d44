import { checkField, refuseBeside } from "@puzzles/kit";
import * as v from "valibot";

/** How far the allowance lies above par: by half, by a quarter, or not at all. */
export type Difficulty = "easy" | "normal" | "perfect";

/** The difficulties, easiest first. */
export const difficulties: readonly Difficulty[] = ["easy", "normal", "perfect"];

/** Throws for a bad `difficulty` or `winRate`, or for both together. */
export function checkDifficulty(options: Readonly<Record<string, unknown>>): void {
  const { difficulty, winRate } = options;
  checkField(
    "difficulty",
    difficulty ?? "normal",
    v.picklist(difficulties),
    `one of ${difficulties.join(", ")}`,
  );
  if (winRate == null) return;
  checkField("winRate", winRate, v.pipe(v.number(), v.minValue(0), v.maxValue(1)), "a share from 0 to 1");
  refuseBeside("winRate", options, ["difficulty"]);
}
