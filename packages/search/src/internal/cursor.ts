import { SearchError } from "../error.js";
import type { GraphProblem, InPlaceProblem, Problem, Successor } from "../problem.js";
import { checkCallbacks, checkCost, checkSuccessors, stepCostOf } from "./checks.js";
import { kindOf, show } from "./options.js";
import { toOrdinary } from "./ordinary.js";

/** Any form of problem. */
export type AnyProblem<S, M> = GraphProblem<S, M> | InPlaceProblem<S, M>;

/** A position that walks forward and back by steps, so that depth-first search need not know the problem's form. */
export interface Cursor<S, M, Step = unknown> {
  readonly state: S;
  /** Whether states can be compared. */
  readonly hasKeys: boolean;
  /** Goes to a start, from which steps are then taken. */
  begin(start: S): void;
  steps(last: Step | undefined): readonly Step[];
  /** Takes a step, and gives its cost. */
  enter(step: Step): number;
  leave(step: Step): void;
  moveOf(step: Step): M;
  /** The state before `last`, or the present one without it, as a value that later steps leave alone. */
  snapshot(last?: Step): S;
  /** The states along `steps`. Without `all`, those between the first and the last may be left out. */
  statesAlong(start: S, steps: readonly Step[], all: boolean | undefined): S[];
}

class InPlaceCursor<S, M> implements Cursor<S, M, M> {
  state!: S;
  readonly hasKeys: boolean;
  readonly #problem: InPlaceProblem<S, M>;

  constructor(problem: InPlaceProblem<S, M>) {
    this.#problem = problem;
    this.hasKeys = problem.key !== undefined;
  }

  begin(start: S): void {
    this.state = this.#problem.clone(start);
  }

  steps(last: M | undefined): readonly M[] {
    const moves = this.#problem.moves(this.state, last);
    if (moves?.length === undefined) throw badMoves(moves);
    return moves;
  }

  enter(move: M): number {
    const problem = this.#problem;
    const cost = problem.cost ? checkCost(problem.cost(this.state, move), problem.unitCost) : 1;
    problem.apply(this.state, move);
    return cost;
  }

  leave(move: M): void {
    this.#problem.undo(this.state, move);
  }

  moveOf(move: M): M {
    return move;
  }

  snapshot(last?: M): S {
    if (last === undefined) return this.#problem.clone(this.state);
    this.leave(last);
    const before = this.snapshot();
    this.#problem.apply(this.state, last);
    return before;
  }

  statesAlong(start: S, moves: readonly M[], all: boolean | undefined): S[] {
    const states = [start];
    const state = this.#problem.clone(start);
    for (const [index, move] of moves.entries()) {
      if (all && index) states.push(this.#problem.clone(state));
      this.#problem.apply(state, move);
    }
    return moves.length ? [...states, state] : [state];
  }
}

class SuccessorCursor<S, M> implements Cursor<S, M, Successor<S, M>> {
  state!: S;
  readonly hasKeys = true;
  readonly #problem: Problem<S, M>;
  readonly #earlier: S[] = [];

  constructor(problem: Problem<S, M>) {
    this.#problem = problem;
  }

  begin(start: S): void {
    this.state = start;
  }

  steps(last: Successor<S, M> | undefined): readonly Successor<S, M>[] {
    return [...checkSuccessors(this.#problem.successors(this.state, last?.move))];
  }

  enter(step: Successor<S, M>): number {
    const cost = stepCostOf(step, this.#problem.unitCost);
    this.#earlier.push(this.state);
    this.state = step.state;
    return cost;
  }

  leave(): void {
    this.state = this.#earlier.pop()!;
  }

  moveOf(step: Successor<S, M>): M {
    return step.move;
  }

  snapshot(last?: Successor<S, M>): S {
    return last ? this.#earlier.at(-1)! : this.state;
  }

  statesAlong(start: S, steps: readonly Successor<S, M>[]): S[] {
    return [start, ...steps.map((step) => step.state)];
  }
}

/** A problem that has both forms is walked in place. */
export function createCursor<S, M>(problem: AnyProblem<S, M>): Cursor<S, M> {
  if (!("apply" in problem)) return new SuccessorCursor(toOrdinary(problem));
  const names = ["clone", "moves", "apply", "undo"] as const;
  checkCallbacks(problem, names);
  const deferred = names.find((name) => kindOf(problem[name]) !== "Function");
  if (deferred) {
    const message = `Make ${deferred} a plain function: not async, and no generator.`;
    throw new SearchError("bad-problem", { name: deferred }, message);
  }
  return new InPlaceCursor(problem);
}

export function badMoves(moves: unknown): SearchError {
  return new SearchError("bad-successor", {}, `The moves are ${show(moves)}. Return an array.`);
}
