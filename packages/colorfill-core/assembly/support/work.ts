/** The work done, in units of a few processor cycles. Budgets count it, not time, so that they repeat exactly. */
export let work: u64 = 0;
export let expanded: u64 = 0;
export let generated: u64 = 0;

export function resetWork(): void {
  work = expanded = generated = 0;
}

export function addWork(units: usize): void {
  work += units;
}

export function addExpanded(states: u32): void {
  expanded += states;
}

export function addGenerated(states: u32): void {
  generated += states;
}
