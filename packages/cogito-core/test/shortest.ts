import { ruleTable } from "../src/index.js";
import { applyShifts } from "../src/shift.js";

const undo = (shifts) => shifts.map((shift) => ({ ...shift, by: -shift.by })).reverse();

/** Each board within `radius` presses, with its distance. */
function ball(board, presses, radius, size) {
  const found = new Map([[board.join(""), 0]]);
  for (const [cells, distance] of found) {
    if (distance === radius) break;
    for (const shifts of presses) {
      const next = applyShifts([...cells], shifts, size).join("");
      if (!found.has(next)) found.set(next, distance + 1);
    }
  }
  return found;
}

/** The fewest presses that win, if that is at most `2 + back`, from the engine's shifts alone; else `Infinity`. */
export function shortest({ setup, board }, back = 2) {
  const size = [board.length, board[0].length];
  const presses = Object.values(ruleTable(setup.rule, size));
  const undone = presses.map(undo);
  const nearGoal = ball(setup.goal, undone, back, size);
  const lengths = [...ball(board, presses, 2, size)].map(
    ([cells, gone]) => gone + (nearGoal.get(cells) ?? Infinity),
  );
  return Math.min(...lengths);
}

/** Every board from which an objective can be reached, with the fewest presses. For small spaces. */
export function allDistances({ rule, goal }) {
  const size = [goal.length, goal[0].length];
  return ball(goal, Object.values(ruleTable(rule, size)).map(undo), Infinity, size);
}
