import type { TemplateResult } from "lit";
import type { GameModule } from "../games/game.js";
import type { Link } from "../links.js";
import type { Params } from "../params.js";

export interface Page {
  render(): TemplateResult;
  /** The game on screen, for the links to the other pages and for sharing. */
  params?(): Params;
}

/** Opens a page, which lasts until `leaving` aborts. Throws an `InputError` for parameters that it cannot use. */
export type OpenPage = (game: GameModule, link: Link, leaving: AbortSignal) => Page | Promise<Page>;
