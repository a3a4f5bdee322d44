import type { DealingOptions, Game } from "@puzzles/colorfill-core";
import * as engine from "@puzzles/colorfill-core";
import { type Format, formatBoard, readBoards } from "@puzzles/colorfill-core/formats";
import type { Flags } from "../arguments/flags.js";
import { drawBoard } from "./colorfill-board.js";
import type { Puzzle } from "./puzzle.js";

function dealingOptions({
  size,
  colors,
  starting_point,
  num_jokers,
  move_allowance,
  seed,
}: Flags): DealingOptions {
  const allowance = move_allowance === "none" ? null : move_allowance;
  return { size, colors, start: starting_point, jokers: num_jokers, allowance, seed };
}

/** The default allowance suits only the default board. For any other, the solver sets one. */
function difficultyOf({ size, colors, move_allowance, difficulty }: Flags): Flags["difficulty"] {
  if (move_allowance !== undefined || difficulty !== undefined) return difficulty;
  const isDefaultSize = size === undefined || (size[0] === 20 && size[1] === 10);
  const isDefaultPalette = colors === undefined || colors === 4 || String(colors).toUpperCase() === "YBGR";
  return isDefaultSize && isDefaultPalette ? undefined : "normal";
}

export const colorfill: Puzzle<Game> = {
  name: "colorfill",
  engine,
  loadSolver: () => import("@puzzles/colorfill-core/solver"),
  startWorker: async () => (await import("@puzzles/colorfill-core/worker")).createSolver(),
  read: (source, { format, size, starting_point }, onNote) =>
    readBoards(source, { format: format as Format | undefined, size, start: starting_point, onNote }),
  write: (setup, format) => formatBoard(setup, format as Format),

  async deal(flags: Flags, toPlay: boolean): Promise<Game> {
    const options = dealingOptions(flags);
    const difficulty = difficultyOf(flags);
    if (difficulty === undefined) return engine.createGame(options);
    if (!toPlay) return engine.createGame({ ...options, allowance: null });
    return (await import("@puzzles/colorfill-core/solver")).dealAsync({ ...options, difficulty });
  },

  query: (flags) => ({
    size: flags.size?.join("x"),
    colors: flags.colors,
    start: flags.starting_point?.join(","),
    allowance: flags.move_allowance,
    difficulty: difficultyOf(flags),
    jokers: flags.num_jokers,
    seed: flags.seed,
  }),

  unlimited: (game) => ({
    ...game,
    setup: { ...game.setup, allowance: null },
    status: game.status === "won" ? "won" : "playing",
  }),
  allowance: (game) => game.setup.allowance,
  draw: (game, style) => drawBoard(game, style),
};
