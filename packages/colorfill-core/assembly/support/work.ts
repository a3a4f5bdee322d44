/** The work done, in units of a few processor cycles. Budgets count it, not time, so that they repeat exactly. */
export let work: u64 = 0;

export function resetWork(): void {
  work = 0;
}

export function addWork(units: usize): void {
  work += units;
}
