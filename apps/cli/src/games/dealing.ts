import type { PlayedGame, Puzzle } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";

/** The flags that deal, under the names that `readSettings` and the browser's links have for them. */
export function settingsOf(flags: Flags): Record<string, string | number | undefined> {
  return {
    size: flags.size?.join("x"),
    shape: flags.shape,
    colors: flags.colors,
    start: flags.starting_point?.join(","),
    allowance: flags.move_allowance,
    difficulty: flags.difficulty,
    jokers: flags.num_jokers,
    allowedModes: flags.allowedModes,
    winRate: flags.winRate,
    level: flags.level,
    rule: flags.rule,
    goal: flags.goal,
    shuffles: flags.shuffles,
    targetPar: flags.targetPar,
    seed: flags.seed,
  };
}

/** The options that deal a board of a series. The first has the seed itself, as a game with that seed does. */
export function dealingOf(puzzle: Puzzle, flags: Flags, index: number = 0): object {
  const seed = flags.seed === undefined || index === 0 ? flags.seed : `${flags.seed}/${index}`;
  // These two are taken as they are: `--colors 1,2` is no count, and an empty seed is a seed.
  return { ...puzzle.readSettings(settingsOf(flags)), colors: flags.colors, seed };
}

/** What a session opens for that board. It cannot wait for a target par, so such a board is dealt first. */
export async function sourceOf(
  puzzle: Puzzle,
  flags: Flags,
  index: number = 0,
  more?: object,
): Promise<object> {
  const options = { ...dealingOf(puzzle, flags, index), ...more };
  if (flags.targetPar === undefined) return options;
  // Where a session knows the allowance without the solver, `deal` is held to it.
  const { allowance } = puzzle.createSession({ ...options, targetPar: undefined }).getSnapshot().game.setup;
  return (await puzzle.loadSolver()).dealAsync({ ...options, ...(allowance && { allowance }) });
}

/** Deals a board. If `needsAllowance` says so, the session fits one; the par comes with it if it differs. */
export async function dealGame(
  puzzle: Puzzle,
  source: object,
  needsAllowance: (dealt: PlayedGame) => boolean,
): Promise<PlayedGame> {
  const session = puzzle.createSession(source);
  const { game: dealt, fitting } = session.getSnapshot();
  if (!fitting || !needsAllowance(dealt)) return dealt;
  if (dealt.setup.allowance) {
    // Nearly every board can be won as it was dealt, and showing that costs half as much as a fit.
    const solver = await puzzle.loadSolver();
    if ((await solver.solveAsync(dealt, { effort: "quick" })).winnable === "yes") return dealt;
  }
  await session.ready;
  const { game } = session.getSnapshot();
  return game.setup.allowance === dealt.setup.allowance ? dealt : game;
}
