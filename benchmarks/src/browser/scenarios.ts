import { createGame, createHistory, type GameOptions, parseMove, toSave } from "@puzzles/colorfill-core";
import { solve } from "@puzzles/colorfill-core/solver";
import type { Page } from "playwright-core";

export interface Scenario {
  part: "solve" | "move";
  name: string;
  /** Gets the page ready, and returns what is to be measured. */
  prepare(page: Page, url: string): Promise<() => Promise<void>>;
}

const SOLVE_MS: number = 8000;
const MOVES: number = 8;
/** Longer than the longest wave. */
const WAVE_MS: number = 1100;

function solving(name: string, hash: string, { workers }: { workers: boolean }): Scenario {
  return {
    part: "solve",
    name: workers ? name : `${name}, without workers`,
    async prepare(page, url) {
      if (!workers) await page.addInitScript("delete window.Worker");
      // With a `solution`, the page waits to be told to solve.
      await page.goto(`${url}${hash}&solution=`);
      const button = page.locator("button.fill");
      await button.focus();
      return async () => {
        await page.keyboard.press("Enter");
        await page.waitForTimeout(SOLVE_MS);
        if ((await button.textContent()) !== "Cancel")
          throw new Error(`${name} ended early: ${await page.locator(".report [role=status]").innerText()}`);
        await page.keyboard.press("Enter");
        await page.waitForTimeout(2 * WAVE_MS);
      };
    },
  };
}

/** Opens a game near its end, where the flood is largest. Each move is previewed, played and animated. */
function moving(name: string, options: GameOptions, modes: "orthogonal" | "knight"): Scenario {
  return {
    part: "move",
    name,
    async prepare(page, url) {
      const game = createGame({ ...options, seed: 1, allowance: null });
      const result = solve(game, { effort: "quick", modes });
      if (result.status !== "solved") throw new Error(`${name} was not solved.`);
      const save = JSON.stringify(toSave(createHistory(game, result.moves.slice(0, -MOVES))));
      await page.goto(
        `${url}#/colorfill?knight=${modes === "knight"}&save=${Buffer.from(save).toString("base64url")}`,
      );
      const clicks: [number, number][] = [];
      for (const move of result.moves.slice(-MOVES)) {
        const { x, y } = (await page.locator(`[data-color=${parseMove(move).color}]`).boundingBox())!;
        clicks.push([x + 20, y + 20]);
      }
      await page.waitForTimeout(WAVE_MS);
      return async () => {
        for (const key of ["Control+z", "Control+z", "Control+y", "Control+y"]) {
          await page.keyboard.press(key);
          await page.waitForTimeout(WAVE_MS / 2);
        }
        for (const [x, y] of clicks) {
          await page.mouse.click(x, y, { delay: 50 });
          await page.waitForTimeout(WAVE_MS);
        }
        await page.locator("[part=review]").waitFor();
      };
    },
  };
}

export const scenarios: readonly Scenario[] = [
  ...[true, false].flatMap((workers) => [
    solving("Color Fill, 30×30 in 8 colours", "#/colorfill/watch?size=30x30&colors=8&seed=1&effort=optimal", {
      workers,
    }),
    solving("Cogito, level 144", "#/cogito/watch?level=144&seed=1&effort=optimal", { workers }),
  ]),
  solving("Color Fill, 100×100", "#/colorfill/watch?size=100x100&colors=6&seed=1&effort=optimal", {
    workers: true,
  }),
  moving("100×100", { size: [100, 100], colors: 6 }, "orthogonal"),
  moving("100×100, Knight Mode and 500 jokers", { size: [100, 100], colors: 6, jokers: 500 }, "knight"),
  moving("32×32, the largest with shaped tiles", { size: [32, 32], colors: 6 }, "knight"),
];
