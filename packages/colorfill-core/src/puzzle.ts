import { type Options, omit, PuzzleError, quote } from "@puzzles/kit";
import type { Contract, Dealt } from "@puzzles/kit/session";
import { classicAllowance } from "./dealing.js";
import { type Game, rules } from "./game.js";
import { canReusePlan, findHint } from "./hints.js";
import { loadSolver } from "./load-solver.js";
import { solverSettings } from "./settings.js";
import type { Setup } from "./setup.js";
import { type ShapeName, shapes } from "./shapes.js";

/** Color Fill's whole contract with `kit`: its rules, its solver, and how a session limits moves and gives hints. */
export const contract: Contract<Game> = {
  ...rules,
  title: "Color Fill",
  solverSettings,
  loadSolver,
  resolveSettings,
  deal,
  // Left to itself, `deal` would take the toggle from a game that names no modes.
  dealOptionsOf: (setup: Setup): Setup => ({ allowedModes: "any", ...setup }),
  pendingOfOldSave: ({ board, colors, allowance }: Setup): Options | undefined =>
    allowance !== null && allowance === classicAllowance(board, colors) ? { allowance } : undefined,
  hint: findHint,
  canReusePlan,
};

/** A dealt board can always be won: the classic limit is raised to par, and any other board is `"normal"`. */
function deal(options: Options): Dealt<Game> {
  const game = rules.start(options);
  if (options.board !== undefined || options.allowance !== undefined) return { game };
  const { allowance } = game.setup;
  return { game, pending: allowance === null ? { difficulty: "normal" } : { allowance } };
}

/** A `board` wins over the settings that would deal one, and a shape's name brings its rows and its start. */
function resolveSettings(given: Options): object {
  const dropped = given.board ? ["size", "shape", "seed", "targetPar"] : [];
  const options = omit(given, given.jokers === 0 ? [...dropped, "jokers"] : dropped);
  const { shape, ...others } = options;
  return typeof shape === "string" ? { ...namedShape(shape), ...others } : options;
}

function namedShape(name: string): object {
  if (Object.hasOwn(shapes, name)) return shapes[name as ShapeName];
  const value = quote(name);
  const message = `shape must be rows, or one of ${Object.keys(shapes).join(", ")}, not ${value}`;
  throw new PuzzleError("invalid-shape", { value }, message);
}
