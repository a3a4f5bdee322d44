import { createGame, type GameOptions, PuzzleError, type Setup } from "@puzzles/colorfill-core";
import { isUnset, readNumber, readPair, readRows, readText } from "../shared/attributes.js";
import type { ColorFillSettings } from "./api.js";

export type Difficulty = NonNullable<ColorFillSettings["difficulty"]>;
export type Given = ColorFillSettings & { seed?: string | number; board?: string | readonly string[] };

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "normal", "perfect"];

function readJokers(jokers: unknown): unknown {
  if (typeof jokers === "string" && jokers.includes(",")) return jokers.split(";").map(readPair);
  return readNumber(jokers) || undefined;
}

// "6" is a count, but "012345" is six colours.
function readColors(colors: unknown): unknown {
  return typeof colors === "string" && /^[1-9]\d?$/.test(colors) ? Number(colors) : readText(colors);
}

function isStandard({ board, colors }: Setup): boolean {
  const standard = createGame({ seed: 0 }).setup;
  return (
    board.length === standard.board.length &&
    board[0]!.length === standard.board[0]!.length &&
    colors.length === standard.colors.length
  );
}

/** The difficulty that was asked for, unless an allowance overrides it. */
export function chosenDifficulty({ allowance, difficulty }: Given): Difficulty | undefined {
  return isUnset(allowance) ? DIFFICULTIES.find((each) => each === difficulty) : undefined;
}

/** The difficulty at which to deal a board like this one, or none where its allowance is a fixed number. */
function difficultyFor(given: Given, setup: Setup): Difficulty | undefined {
  if (!isUnset(given.allowance)) return undefined;
  return chosenDifficulty(given) ?? (isStandard(setup) ? undefined : "normal");
}

/** Deals at once. Where a `difficulty` comes back, the allowance is still to be asked of the solver. */
export function dealFrom(given: Given): { setup: Setup; difficulty?: Difficulty } {
  if (!isUnset(given.difficulty) && !DIFFICULTIES.includes(given.difficulty)) {
    const value = JSON.stringify(String(given.difficulty).slice(0, 40));
    throw new PuzzleError(
      "invalid-difficulty",
      { value },
      `difficulty must be easy, normal or perfect, not ${value}`,
    );
  }
  const board = readRows(given.board);
  const { setup } = createGame({
    ...(board ? { board } : { size: readPair(given.size), seed: readText(given.seed) }),
    colors: readColors(given.colors),
    start: readPair(given.start),
    jokers: readJokers(given.jokers),
    allowance: given.allowance === "none" ? null : readNumber(given.allowance),
  } as GameOptions);
  const difficulty = board ? chosenDifficulty(given) : difficultyFor(given, setup);
  return difficulty ? { setup: { ...setup, allowance: null }, difficulty } : { setup };
}

/** The settings that deal another board like this one. */
export function settingsLike(given: Given, setup: Setup, fitted: boolean): ColorFillSettings {
  const allowance = setup.allowance === null && !fitted ? "none" : readText(given.allowance);
  return {
    size: [setup.board.length, setup.board[0]!.length],
    colors: setup.colors,
    start: setup.start,
    jokers: setup.jokers.length,
    allowance,
    difficulty: difficultyFor({ allowance, difficulty: given.difficulty }, setup),
  };
}
