import fc from "fast-check";
import { expect, test } from "vitest";
import { historyOf, pushMove, redo, rewind, undo } from "./history.js";

/** A game that is only the text of its moves, and counts how often it is played. */
function counting() {
  const rules = {
    plays: 0,
    play({ setup, text, moveCount }, move) {
      rules.plays++;
      return { setup, text: text + move, moveCount: moveCount + 1 };
    },
    start: (setup) => ({ setup, text: "", moveCount: 0 }),
  };
  return rules;
}

test("every position is right, after any run of moves, undos, redos and rewinds", () => {
  const runs = fc.array(fc.tuple(fc.constantFrom("a", "b", "undo", "redo", "rewind"), fc.nat(70)));
  fc.assert(
    fc.property(runs, (steps) => {
      const rules = counting();
      let history = historyOf(rules, rules.start({}), []);
      for (const [step, count] of steps) {
        if (step === "rewind") history = rewind(rules, history, Math.min(count, history.moves.length));
        for (let done = 0; done < count && step !== "rewind"; done++) {
          history = ({ undo, redo }[step] ?? pushMove)(rules, history, step);
          expect(history.game.text).toBe(history.moves.join(""));
        }
        expect(history.game.text).toBe(history.moves.join(""));
      }
    }),
  );
});

test("undo replays nothing at first, and only a short stretch far back", () => {
  const rules = counting();
  let history = historyOf(rules, rules.start({}), Array(4000).fill("a"));
  const costs = Array.from(history.moves, () => {
    rules.plays = 0;
    history = undo(rules, history);
    return rules.plays;
  });
  expect(costs.slice(0, 16)).toEqual(Array(16).fill(0));
  expect(Math.max(...costs)).toBeLessThan(256);
  // A history that held every position would never replay at all.
  expect(Math.max(...costs)).toBeGreaterThan(100);
  expect(costs.reduce((sum, cost) => sum + cost) / costs.length).toBeLessThan(6);
});
