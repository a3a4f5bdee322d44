import type { GraphProblem, Problem, Successor } from "../problem.js";
import { checkState, isNumbered, keyOf } from "./callbacks.js";

/** A problem in the ordinary form, for a search that has to keep a state's moves anyway. */
export function ordinary<S, M>(problem: GraphProblem<S, M>): Problem<S, M> {
  if (!isNumbered(problem)) return problem;
  return {
    start: problem.start,
    isGoal: (state) => problem.isGoal(state),
    successors(state, lastMove) {
      const successors: Successor<S, M>[] = [];
      const visit = (next: number, cost?: number, move: M = next as M): void => {
        successors.push({ move, state: checkState(next, problem.size) as S, cost });
      };
      checkState(state, problem.size);
      problem.visitSuccessors(state, visit, lastMove);
      return successors;
    },
    ...(problem.unitCost && { unitCost: true }),
  };
}

/** The same, but never told the last move: pruning by it would lose ways, where more than one to a state counts. */
export function withEveryMove<S, M>(problem: GraphProblem<S, M>): Problem<S, M> {
  const plain = ordinary(problem);
  return {
    start: plain.start,
    isGoal: (state) => plain.isGoal(state),
    successors: (state) => plain.successors(state),
    key: (state) => keyOf(plain, state),
    ...(plain.unitCost && { unitCost: true }),
  };
}
