/**
 * What tells states apart: two states with the same key are the same state. A number must lie within ±(2⁵³ − 1),
 * where numbers are exact.
 */
export type Key = string | number | bigint;

/** One move, and the state at its other end. */
export interface Successor<S, M> {
  /** Whatever names the move for you. Results list these. */
  move: M;
  /** The state after the move. */
  state: S;
  /**
   * Zero or more, where `Infinity` forbids the move. Defaults to 1. Unless the problem has `unitCost`, a successor
   * that has some other number in its place, such as a `weight`, is refused.
   */
  cost?: number | undefined;
}

/** A state space, given by its start and by the moves out of each state. No callback may change a state. */
export interface Problem<S, M> {
  /** A state can be any value. */
  start: S;
  /** It may be asked more than once about a state. */
  isGoal(state: S): boolean;
  /**
   * The finitely many moves out of `state`, as fresh objects and in the same order each time.
   *
   * `lastMove` led to `state`, so you can leave out the move that only undoes it. Any other pruning by `lastMove`
   * can lose paths, because a state is expanded for only one of the paths to it.
   *
   * If successors are slow to make, write a generator. A search can then be paused or aborted between two of them,
   * so the generator should share no scratch memory with other searches. Only `dfs`, `iddfs` and `idastar` take
   * them all at once.
   */
  successors(state: S, lastMove?: M): Iterable<Successor<S, M>>;
  /**
   * Gives equal keys for just those states that are interchangeable. States that are numbers, strings or bigints
   * need none, and `stableKey` serves for any data. Small integers are the fastest keys.
   */
  key?(state: S): Key;
  /** A promise that every move costs 1. It lets `bfs` and `iddfs` prove that their path is the cheapest. */
  unitCost?: true;
  /** Every goal state. Only `bidirectional` needs it. */
  goals?: readonly S[];
  /**
   * Each state from which a `move` leads to `state`. Only `bidirectional` needs it, and there equal keys must mean
   * equal states, not merely symmetric ones.
   */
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
  /** The number of states, which is below 2³¹. */
  size: number;
  /** Calls `visit` for each move out of `state`, before it returns. */
  visitSuccessors(state: S, visit: Visit<M>, lastMove?: M): void;
}

/** A problem in either of the forms that every algorithm takes. */
export type GraphProblem<S, M> = Problem<S, M> | NumberedProblem<S, M>;

/** A state space with one state that moves change, for `dfs`, `iddfs` and `idastar`. */
export interface InPlaceProblem<S, M> {
  /** It is never changed, because the search works on a clone. */
  start: S;
  /** It may be asked more than once about a state. */
  isGoal(state: S): boolean;
  /** A copy that later moves leave alone. It is called for the start, for the result and for `onExpand`. */
  clone(state: S): S;
  /** The moves out of `state`. The search holds on to the array, so return a fresh or a constant one. */
  moves(state: S, lastMove?: M): readonly M[];
  /** Makes the move, by changing `state`. */
  apply(state: S, move: M): void;
  /** Takes back `move`, the last one applied, exactly. */
  undo(state: S, move: M): void;
  /** What `move` will cost from `state`. It is asked before `apply`. Defaults to 1. */
  cost?(state: S, move: M): number;
  /**
   * Lets the search notice cycles. It is fastest without a key, but then only a goal or a limit ends the search of a
   * space with cycles: `dfs` can go round in one, and so can `idastar` if its moves cost 0.
   */
  key?(state: S): Key;
  /** A promise that every move costs 1. It lets `iddfs` prove that its path is the cheapest. */
  unitCost?: true;
}

/** A problem in any of the forms that `dfs`, `iddfs` and `idastar` take. */
export type AnyProblem<S, M> = GraphProblem<S, M> | InPlaceProblem<S, M>;

/** A heuristic that says whether it is admissible. */
export interface DeclaredHeuristic<S> {
  /** The estimated cost from `state` to the nearest goal, or `Infinity` for a dead end. */
  estimate(state: S): number;
  /** A promise that `estimate` never exceeds the true cost. Proofs rest on it. */
  admissible: boolean;
  /**
   * A promise that `estimate` counts only the moves of these pieces, where each move belongs to one piece.
   * `sumOf` stays admissible when its parts' patterns do not overlap.
   */
  pattern?: readonly Key[] | undefined;
}

/**
 * An estimate of the cost from a state to the nearest goal, where `Infinity` marks a dead end.
 * A bare function is not taken to be admissible, so no proof rests on it.
 */
export type Heuristic<S> = ((state: S) => number) | DeclaredHeuristic<S>;
