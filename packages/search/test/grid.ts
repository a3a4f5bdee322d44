import type { Problem } from "../src/index.js";

/** An open grid with diagonal moves, from the first cell to `goal`, and its octile distance. */
export function grid(side: number, goal = side * side - 1) {
  const around = (cell: number) =>
    [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].flatMap((right) => {
        const [row, column] = [Math.floor(cell / side) + down, (cell % side) + right];
        const fits = (down || right) && Math.min(row, column) >= 0 && Math.max(row, column) < side;
        return fits
          ? [{ move: `${down},${right}`, state: row * side + column, cost: Math.hypot(down, right) }]
          : [];
      }),
    );
  const problem: Problem<number, string> = { start: 0, isGoal: (cell) => cell === goal, successors: around };
  function estimate(cell: number) {
    const rows = Math.abs(Math.floor(cell / side) - Math.floor(goal / side));
    const columns = Math.abs((cell % side) - (goal % side));
    return Math.max(rows, columns) + (Math.SQRT2 - 1) * Math.min(rows, columns);
  }
  return { problem, octile: { estimate, admissible: true } };
}
