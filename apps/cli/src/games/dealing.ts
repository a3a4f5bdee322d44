import type { PlayedGame, Puzzle, Snapshot } from "@puzzles/kit/session";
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

/** The seed of a board of a series. The first has the seed itself, as a game with that seed does. */
function seedOf({ seed }: Flags, index: number): string | undefined {
  return seed === undefined || index === 0 ? seed : `${seed}/${index}`;
}

/** The options of `deal` that the flags stand for. */
export function dealingOf(puzzle: Puzzle, flags: Flags): object {
  // These two are taken as they are: `--colors 1,2` is no count, and an empty seed is a seed.
  return { ...puzzle.readSettings(settingsOf(flags)), colors: flags.colors, seed: flags.seed };
}

/** How a session starts such a board before any solver has run. Throws for a bad setting. */
export function preview(puzzle: Puzzle, options: object): Snapshot<PlayedGame> {
  return puzzle.createSession({ ...options, targetPar: undefined }).getSnapshot();
}

/** What a session opens for a board of a series. It cannot wait for a target par, so such a board is dealt first. */
export async function sourceOf(
  puzzle: Puzzle,
  flags: Flags,
  index: number = 0,
  more?: object,
): Promise<object> {
  const options = { ...dealingOf(puzzle, flags), ...more, seed: seedOf(flags, index) };
  if (flags.targetPar === undefined) return options;
  // Where a session knows the allowance without the solver, `deal` is held to it.
  const { allowance } = preview(puzzle, options).game.setup;
  return (await puzzle.loadSolver()).dealAsync({ ...options, ...(allowance && { allowance }) });
}

/**
 * Deals a series of boards, with the allowance that a session fits if `needsAllowance` says so. A session for
 * each would take most of the time, so a board gets none if it can be won as it was dealt.
 */
export async function createDealer(
  puzzle: Puzzle,
  flags: Flags,
  needsAllowance: (dealt: PlayedGame) => boolean,
): Promise<(index: number) => Promise<PlayedGame>> {
  const options = dealingOf(puzzle, flags);
  const { game, fitting } = preview(puzzle, options);
  const { allowance } = game.setup;
  const solver = fitting && needsAllowance(game) ? await puzzle.loadSolver() : undefined;
  return async (index) => {
    if (flags.targetPar === undefined && (allowance || !solver)) {
      const dealt = puzzle.replay({ ...options, allowance, seed: seedOf(flags, index) ?? Math.random() }, []);
      if (!solver || (await solver.solveAsync(dealt, { effort: "quick" })).winnable === "yes") return dealt;
    }
    const session = puzzle.createSession(await sourceOf(puzzle, flags, index));
    await session.ready;
    return session.getSnapshot().game;
  };
}
