/** Two costs count as equal when they differ by at most this fraction. */
export const COST_TOLERANCE = 1e-12;

/** Whether `cost` is greater than `other` by more than rounding noise. Neither is negative. */
export function exceeds(cost: number, other: number): boolean {
  return cost * (1 - COST_TOLERANCE) > other;
}
