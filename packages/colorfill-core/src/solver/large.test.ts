// Limits on the largest board, by counting the work that is done after one has passed.
import { afterEach, describe, expect, it, vi } from "vitest";
import { refusal } from "../../../../scripts/test-helpers.js";
import { createGame } from "../index.js";
import { hint, hintAsync, methods, rateAsync, review, reviewAsync, solve, solveAsync } from "./index.js";

// Every position that is played on, so that a test can add up their work.
const positions = vi.hoisted(() => []);
vi.mock("../position.js", async (load) => ({
  Position: class extends (await load()).Position {
    constructor(grid) {
      super(grid);
      positions.push(this);
    }
  },
}));

const CELLS = 256 * 256;
const game = createGame({ size: [256, 256], colors: 36, seed: 1, allowance: null });
const { moves: win } = solve(game, { timeLimitMs: 0 });
const opening = win.slice(0, -300);
const [one, other] = [...game.setup.colors].filter((color) => color !== opening.at(-1));
const toggles = [...opening, ...Array.from({ length: 2000 }, (_, index) => (index % 2 ? other : `k:${one}`))];
const aborted = { signal: AbortSignal.abort() };

afterEach(() => void vi.restoreAllMocks());

/** How many times over a call floods the board. */
async function sweepsOf(call) {
  positions.length = 0;
  await call();
  return positions.splice(0).reduce((sum, { work }) => sum + work, 0) / CELLS;
}

describe("a call that is already stopped floods the board only a few times", () => {
  it.each(
    Object.entries({
      "review, aborted": () => reviewAsync(game.setup, toggles, aborted),
      "review, with no time": () => review(game.setup, toggles, { timeLimitMs: 0 }),
      "hint with a plan": () => hintAsync(game, { ...aborted, modes: "both", plan: toggles }),
      solve: () => solveAsync(game, { ...aborted, modes: "both" }),
      rate: () => rateAsync(game, aborted),
    }),
  )("%s", async (_, call) => {
    const sweeps = await sweepsOf(call);
    expect(sweeps).toBeGreaterThan(0.9);
    expect(sweeps).toBeLessThan(8);
  });
});

it("a game with one leap is followed to its end, whatever the limit", () => {
  const leap = `k:${[...game.setup.colors].find((color) => color !== game.board[0][0])}`;
  const plan = [leap, `k:${game.board[0][0]}`, ...win];
  const stop = { timeLimitMs: 0, modes: "both", method: "bfs" };
  const played = hint(game, { ...stop, plan }).plan;
  expect(played.slice(0, 3)).toEqual(plan.slice(0, 3));
  expect(refusal(() => review(game.setup, [...played, leap], { timeLimitMs: 0 })).code).toBe("game-won");
});

it("a review that is cut short still names a bad move", () => {
  expect(refusal(() => review(game.setup, [...toggles, other], { timeLimitMs: 0 }))).toMatchObject({
    code: "same-color",
    params: { index: toggles.length },
  });
});

describe("with 70 moves to try, a search stops within an expansion", () => {
  /** A heuristic that takes a tenth of a second, on a clock on which nothing else takes any time. */
  function slowHeuristic(onCall = () => {}) {
    const heuristic = vi.fn(() => onCall(heuristic.mock.calls.length) ?? 1);
    vi.spyOn(performance, "now").mockImplementation(() => 100 * heuristic.mock.calls.length);
    return heuristic;
  }

  it.each(methods.slice(1))("%s, at its time limit", (method) => {
    const heuristic = slowHeuristic();
    expect(solve(game, { method, modes: "both", heuristic, timeLimitMs: 300 }).reason.code).toBe(
      "time-limit",
    );
    expect(heuristic.mock.calls.length).toBeLessThan(10);
  });

  it.each(methods.slice(1))("%s, at an abort", async (method) => {
    const controller = new AbortController();
    // An abort comes from an event, and so only between two slices.
    const heuristic = slowHeuristic(
      (calls) => void (calls === 3 && queueMicrotask(() => controller.abort())),
    );
    const result = await solveAsync(game, { method, modes: "both", heuristic, signal: controller.signal });
    expect(result.reason.code).toBe("aborted");
    expect(heuristic.mock.calls.length).toBeLessThan(10);
  });
});
