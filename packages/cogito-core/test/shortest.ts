import { ruleTable } from "../src/index.js";
import { applyShifts } from "../src/shift.js";

/** Each board within `radius` presses, with its distance. */
function ball(board, presses, radius) {
  const found = new Map([[board.join(""), 0]]);
  for (const [cells, distance] of found) {
    if (distance === radius) break;
    for (const shifts of presses) {
      const next = applyShifts([...cells], shifts).join("");
      if (!found.has(next)) found.set(next, distance + 1);
    }
  }
  return found;
}

/** The fewest presses that win, if that is at most `2 + back`, from the engine's shifts alone; else `Infinity`. */
export function shortest({ setup, board }, back = 2) {
  const presses = Object.values(ruleTable(setup.rule));
  const undone = presses.map((shifts) => shifts.map((shift) => ({ ...shift, by: -shift.by })).reverse());
  const nearGoal = ball(setup.goal, undone, back);
  const lengths = [...ball(board, presses, 2)].map(
    ([cells, gone]) => gone + (nearGoal.get(cells) ?? Infinity),
  );
  return Math.min(...lengths);
}
