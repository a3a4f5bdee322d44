import type { TemplateResult } from "lit";
import type { Game } from "./games/game.js";
import type { Params } from "./params.js";

export interface Page {
  render(): TemplateResult;
  /** The game, for the links to the other pages. */
  params?(): Params;
  /** The parameters of a link to what is on screen, if that is not just the game. */
  shared?(): Params;
}

/** Opens a page, which lasts until `leaving` aborts. Throws an `InputError` for parameters that it cannot use. */
export type OpenPage = (game: Game, params: Params, leaving: AbortSignal) => Page | Promise<Page>;
