import type { Progress, SolveResult } from "@puzzles/cogito-core/solver";
import type { Choice } from "../fields.js";
import type { AnyElement } from "../games/game.js";
import type { GameName, Params } from "../links.js";

type WithoutStates<Result> = Result extends { partial: unknown }
  ? Omit<Result, "partial"> & { partial: { moves: readonly string[] } }
  : Omit<Result, "state">;

/** A result of either game's solver. */
export type Outcome = WithoutStates<SolveResult>;
export type { Progress };

/** Which solver to run. An empty or missing name means its default. */
export interface Recipe {
  method: string;
  heuristic?: string;
  effort?: string;
  modes?: string;
}

export interface AnySolver {
  solve(game: NonNullable<AnyElement["game"]>, options: object): Promise<Outcome>;
  close(): void;
}

/** One game's solver, and the boards to try it on. */
export interface Workshop {
  methods: readonly string[];
  efforts: readonly string[];
  heuristics: Readonly<Record<string, { description: string }>>;
  /** Empty for a game without modes. */
  modes: readonly Choice[];
  /** For dealing a board: a link parameter, its label, its default, and its choices or its highest number. */
  dealing: readonly (readonly [
    name: string,
    label: string,
    initial: string,
    choices: readonly Choice[] | number,
  ])[];
  /** The element's settings for those choices. */
  settingsFor(choices: Params): Params;
  /** Laid over a save to let a solution of any length be played. */
  unlimited: object;
  createSolver(): AnySolver;
}

export async function loadWorkshop(game: GameName): Promise<Workshop> {
  return (await (game === "colorfill" ? import("./colorfill.js") : import("./cogito.js"))).workshop;
}
