import type { TemplateResult } from "lit";
import type { GameModule } from "../games/game.js";
import type { Link } from "../links.js";
import type { Params } from "../params.js";

export interface Page {
  render(): TemplateResult;
  /** The game, for the links to the other pages. */
  params?(): Params;
  /** What Share gives, if that is not just the game. */
  shared?(): Shared;
}

/** The parameters of a link to what is on screen, and its game as a save. */
export interface Shared {
  params: Params;
  save: string;
}

/** Opens a page, which lasts until `leaving` aborts. Throws an `InputError` for parameters that it cannot use. */
export type OpenPage = (game: GameModule, link: Link, leaving: AbortSignal) => Page | Promise<Page>;
