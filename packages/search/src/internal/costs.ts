import { SearchError } from "../error.js";

/** Two costs count as equal when they differ by at most this fraction. */
export const COST_TOLERANCE = 1e-12;

/** Whether `cost` is greater than `other` by more than rounding noise. Neither is negative. */
export function exceeds(cost: number, other: number): boolean {
  return cost * (1 - COST_TOLERANCE) > other;
}

export function checkCost(cost: number, unitCost: boolean | undefined): number {
  if (cost === 1 || (!unitCost && typeof cost === "number" && cost >= 0)) return cost;
  throw new SearchError(
    "bad-cost",
    { cost },
    `A move costs ${cost}. ${unitCost ? "Make it 1, or remove unitCost" : "Make it a number, 0 or more"}.`,
  );
}
