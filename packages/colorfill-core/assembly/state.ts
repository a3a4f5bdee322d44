// A state is a header, and then a body that belongs to the model of the game. It is a candidate until it has
// passed the bound and the dominance test, and only then takes its full size.

export const HEADER: usize = 16;
/** The bound of a candidate that cannot win within the budget. */
export const PRUNED: u32 = 0xffffff;

export let candidateBytes: usize = 0;
export let stateBytes: usize = 0;
/** How many states a stage handles before it may pause. */
export let statesAtATime: u32 = 0;
/** The body begins with a set of this size, by which states are compared. */
export let keyBytes: usize = 0;
/** Whether a state is at least as good as any whose key is a subset of its own. If not, only equals merge. */
export let isMonotone: bool = false;
/** The moves that every solution has beyond the search's steps. */
export let freeMoves: u32 = 0;

export function setLayout(candidate: usize, state: usize, key: usize, monotone: bool, free: u32): void {
  assert((candidate | state | key) % 16 === 0 && HEADER + key <= candidate && candidate <= state);
  candidateBytes = candidate;
  stateBytes = state;
  statesAtATime = <u32>min<usize>(2048, 1 + (1 << 21) / state);
  keyBytes = key;
  isMonotone = monotone;
  freeMoves = free;
}

/** For a candidate, its parent. For a kept state, its node in the trail. */
export function linkOf(state: usize): usize {
  return load<u32>(state);
}

export function setLink(state: usize, link: usize): void {
  store<u32>(state, link);
}

export function moveOf(state: usize): u32 {
  return load<u32>(state, 4);
}

export function setOrigin(state: usize, parent: usize, move: u32): void {
  store<u32>(state, parent);
  store<u32>(state, move, 4);
}

/** No fewer steps win from here. It is 0 only for a win. */
export function boundOf(state: usize): u32 {
  return load<u32>(state, 8);
}

/** A dive keeps the states with the lowest scores. */
export function scoreOf(state: usize): u32 {
  return load<u32>(state, 12);
}

export function setEvaluation(state: usize, bound: u32, score: u32): void {
  store<u32>(state, bound, 8);
  store<u32>(state, score, 12);
}
