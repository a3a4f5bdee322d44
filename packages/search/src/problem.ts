/** What tells states apart. Two states with the same key are the same state. */
export type Key = string | number | bigint;

/** One move, and the state at its other end. */
export interface Successor<S, M> {
  move: M;
  state: S;
  /** Zero or more; `Infinity` forbids the move. Defaults to 1. */
  cost?: number | undefined;
}

/** A state space, given by its start and by the moves out of each state. */
export interface Problem<S, M> {
  start: S;
  isGoal(state: S): boolean;
  /**
   * The finitely many moves out of `state`, which it must leave unchanged.
   * `lastMove` led to `state`, so that the move which merely undoes it can be left out.
   */
  successors(state: S, lastMove?: M): Iterable<Successor<S, M>>;
  /** Needed unless the states are primitives. */
  key?(state: S): Key;
  /** A promise that every move costs 1, which makes `bfs` and `iddfs` exact. */
  unitCost?: true;
  /** Every goal state. Only `bidirectional` needs it. */
  goals?: readonly S[];
  /** Each state from which a `move` leads to `state`. Only `bidirectional` needs it. */
  predecessors?(state: S): Iterable<Successor<S, M>>;
}

/** Takes one move of a numbered problem. `cost` defaults to 1, and `move` to `next`. */
export type Visit<M = number> = (next: number, cost?: number, move?: M) => void;

/**
 * A state space whose states are the integers from 0 to `size` − 1. It is searched in typed arrays, and makes no
 * object for a move. `S` is always `number`.
 */
export interface NumberedProblem<S = number, M = number>
  extends Pick<Problem<S, M>, "start" | "isGoal" | "unitCost" | "goals" | "predecessors"> {
  size: number;
  /** Calls `visit` for each move out of `state`, before it returns. */
  visitSuccessors(state: S, visit: Visit<M>, lastMove?: M): void;
}

/** A problem in either of the forms that every algorithm takes. */
export type GraphProblem<S, M> = Problem<S, M> | NumberedProblem<S, M>;

/** A state space with one state that moves change, for `dfs`, `iddfs` and `idastar`. */
export interface InPlaceProblem<S, M> {
  /** Never changed: the search works on a clone. */
  start: S;
  isGoal(state: S): boolean;
  clone(state: S): S;
  /** The moves out of `state`. The search holds on to the list, so never refill one that was returned. */
  moves(state: S, lastMove?: M): readonly M[];
  apply(state: S, move: M): void;
  /** Takes back `move`, the last one applied. */
  undo(state: S, move: M): void;
  /** What `move` will cost from `state`. Defaults to 1. */
  cost?(state: S, move: M): number;
  /** Lets the search notice cycles. Without it, a search of a space with cycles ends only at a goal or a limit. */
  key?(state: S): Key;
  /** A promise that every move costs 1, which makes `iddfs` exact. */
  unitCost?: true;
}

/** A heuristic that says whether it is admissible. */
export interface DeclaredHeuristic<S> {
  estimate(state: S): number;
  /** A promise that `estimate` never exceeds the true cost to the nearest goal. */
  admissible: boolean;
  /**
   * A promise that `estimate` counts only the moves of these pieces, where each move belongs to one piece.
   * `sumOf` stays admissible when its parts' patterns do not overlap.
   */
  pattern?: readonly Key[] | undefined;
}

/**
 * An estimate of the cost from a state to the nearest goal; `Infinity` asserts a dead end.
 * A bare function counts as inadmissible, so no proof rests on it.
 */
export type Heuristic<S> = ((state: S) => number) | DeclaredHeuristic<S>;
