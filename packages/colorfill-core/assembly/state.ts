// A state is a header, and then a body that belongs to the model of the game. It is a candidate until it has
// passed the bound and the dominance test, and only then takes its full size. Lengths are in vectors.
import { Vectors } from "./support/memory";

/** The bound of a candidate that cannot win within the budget. */
export const PRUNED = 0xffffff;

/** All that is left of a state of an earlier layer. */
@unmanaged
export class Step {
  previous: Step;
  move: i32;
}

@unmanaged
export class State {
  /** For a candidate, its parent, or 0 at the root. For a kept state, its `Step`. */
  link: usize;
  move: i32;
  /** No fewer steps win from here. It is 0 only for a win. */
  bound: i32;
  /** A dive keeps the states with the lowest scores. */
  score: u32;

  get parent(): State {
    return changetype<State>(this.link);
  }

  get body(): Vectors {
    return changetype<Vectors>(this).from(1);
  }

  /** The state that begins so many vectors further on. */
  plus(length: i32): State {
    return changetype<State>(changetype<Vectors>(this).from(length));
  }

  copy(other: State, length: i32): void {
    changetype<Vectors>(this).copy(changetype<Vectors>(other), length);
  }

  setOrigin(parent: State, move: i32): void {
    this.link = changetype<usize>(parent);
    this.move = move;
  }
}

export let candidateLength = 0;
export let stateLength = 0;
/** The body begins with a set of this length, by which states are compared. */
export let keyLength = 0;
/** Whether a state is at least as good as any whose key is a subset of its own. If not, only equals merge. */
export let isMonotone = false;
/** The moves that every solution has beyond the search's steps. */
export let freeMoves = 0;

export function setLayout(candidateBody: i32, stateBody: i32, key: i32, monotone: bool, free: i32): void {
  candidateLength = 1 + candidateBody;
  stateLength = 1 + stateBody;
  keyLength = key;
  isMonotone = monotone;
  freeMoves = free;
}
