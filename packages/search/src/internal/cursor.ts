import { SearchError } from "../error.js";
import type { InPlaceProblem, Problem, Successor } from "../problem.js";
import type { Way } from "../result.js";
import { checkCost } from "./costs.js";

/** Either form of problem. */
export type AnyProblem<S, M> = Problem<S, M> | InPlaceProblem<S, M>;

/** A position that walks forward and back by steps, so that depth-first search need not know the problem's form. */
export interface Cursor<S, M, Step = unknown> {
  readonly state: S;
  /** Whether states can be compared. */
  readonly hasKeys: boolean;
  steps(last: Step | undefined): readonly Step[];
  /** Takes a step, and gives its cost. */
  enter(step: Step): number;
  leave(step: Step): void;
  moveOf(step: Step): M;
  /** The state before `last`, or the present one without it, as a value that later steps leave alone. */
  snapshot(last?: Step): S;
  way(steps: readonly Step[]): Way<S, M>;
}

class InPlaceCursor<S, M> implements Cursor<S, M, M> {
  readonly state: S;
  readonly hasKeys: boolean;
  readonly #problem: InPlaceProblem<S, M>;

  constructor(problem: InPlaceProblem<S, M>) {
    this.#problem = problem;
    this.state = problem.clone(problem.start);
    this.hasKeys = problem.key !== undefined;
  }

  steps(last: M | undefined): readonly M[] {
    return this.#problem.moves(this.state, last);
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

  way(moves: readonly M[]): Way<S, M> {
    const state = this.#problem.clone(this.#problem.start);
    for (const move of moves) this.#problem.apply(state, move);
    return { moves: [...moves], state };
  }
}

class SuccessorCursor<S, M> implements Cursor<S, M, Successor<S, M>> {
  state: S;
  readonly hasKeys = true;
  readonly #problem: Problem<S, M>;
  readonly #earlier: S[] = [];

  constructor(problem: Problem<S, M>) {
    this.#problem = problem;
    this.state = problem.start;
  }

  steps(last: Successor<S, M> | undefined): readonly Successor<S, M>[] {
    return [...this.#problem.successors(this.state, last?.move)];
  }

  enter(step: Successor<S, M>): number {
    this.#earlier.push(this.state);
    this.state = step.state;
    return checkCost(step.cost ?? 1, this.#problem.unitCost);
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

  way(steps: readonly Successor<S, M>[]): Way<S, M> {
    return {
      moves: steps.map((step) => step.move),
      state: steps.length ? steps.at(-1)!.state : this.#problem.start,
    };
  }
}

/** A problem that has both forms is walked in place. */
export function createCursor<S, M>(problem: AnyProblem<S, M>): Cursor<S, M> {
  const needed = "apply" in problem ? ["clone", "moves", "undo"] : ["successors"];
  const missing = needed.find((name) => typeof Reflect.get(problem, name) !== "function");
  if (missing) throw new SearchError("bad-problem", { missing }, `Give the problem a ${missing} function.`);
  return "apply" in problem ? new InPlaceCursor(problem) : new SuccessorCursor(problem);
}
