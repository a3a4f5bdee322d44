import type { GraphProblem, Problem, Successor } from "../problem.js";
import { checkState, checkVisited, isNumbered } from "./checks.js";

/** A problem in the ordinary form, for a search that has to keep a state's moves anyway. */
export function toOrdinary<S, M>(problem: GraphProblem<S, M>): Problem<S, M> {
  if (!isNumbered(problem)) return problem;
  return {
    start: problem.start,
    isGoal: (state) => problem.isGoal(state),
    successors(state, lastMove) {
      const successors: Successor<S, M>[] = [];
      const visit = (next: number, cost: number = 1, move: M = next as M): void => {
        successors.push({ move, state: checkState(next, problem.size) as S, cost });
      };
      checkState(state, problem.size);
      checkVisited(problem.visitSuccessors(state, visit, lastMove));
      return successors;
    },
    ...(problem.unitCost && { unitCost: true }),
  };
}
