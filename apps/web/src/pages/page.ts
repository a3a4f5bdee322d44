import type { TemplateResult } from "lit";
import type { Params } from "../links.js";

export interface Page {
  render(): TemplateResult;
  /** The game on screen, for the links to the other pages and for sharing. */
  params?(): Params;
}

/** Opens a page, which lasts until `leaving` aborts. Throws an `InputError` for parameters that it cannot use. */
export type OpenPage<Game> = (game: Game, params: Params, leaving: AbortSignal) => Page | Promise<Page>;
