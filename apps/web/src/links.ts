import type { GameDefinition } from "./games/game.js";
import { type GameName, isGameName } from "./games/registry.js";
import { InputError, type Params } from "./params.js";

export { InputError };
export type View = "play" | "watch" | "compare" | "open";

/** What the part of an address after `#` says. */
export interface Link {
  game: GameName;
  view: View;
  version: number;
  params: Params;
}

/** What this release writes. It opens every earlier version too, and so must every later release. */
const VERSION: number = 3;
const VIEWS: readonly View[] = ["play", "watch", "compare", "open"];

const SOLVER_PARAMS: readonly string[] = ["method", "heuristic", "modes", "effort", "solution"];
const EXPERIMENT_PARAMS: readonly string[] = ["sizes", "count", "solvers", "timeLimit", "axis"];

/** The parameters that set up a game, as opposed to a solver. */
export function gameParams(params: Params): Params {
  return Object.fromEntries(
    Object.entries(params).filter(
      ([name, value]) => ![...SOLVER_PARAMS, ...EXPERIMENT_PARAMS].includes(name) && value !== undefined,
    ),
  );
}

export function quote(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

function encodeSave(json: string): string {
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join("");
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decodeSave(encoded: string): string {
  const stray = /[^\w=-]/u.exec(encoded);
  if (stray)
    throw new InputError(
      `its save holds ${quote(stray[0])} at character ${stray.index + 1}, which is not base64url`,
    );
  if (encoded === "") throw new InputError("its save is empty");
  try {
    const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder("utf-8", { fatal: true }).decode(
      Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
    );
  } catch {
    throw new InputError("its save is cut short or garbled");
  }
}

/** A link without a version means what it did in version 1. */
function checkVersion(version: string | null): number {
  if (version === null) return 1;
  if (/^[1-9]$/.test(version) && Number(version) <= VERSION) return Number(version);
  throw new InputError(`it has format version ${quote(version)}, and this release reads up to ${VERSION}`);
}

/**
 * Gives a link as this version would write it. Throws an `InputError` for a parameter that means nothing to its game.
 */
export function checkLink(link: Link, { puzzle, switches = [], upgradeLink }: GameDefinition): Link {
  const known = ["save", ...Object.keys(puzzle.settings), ...switches];
  const unknown = Object.keys(gameParams(link.params)).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(`${puzzle.title} has no setting ${quote(unknown)}`);
  const params = link.version < 3 && upgradeLink ? upgradeLink(link.params) : link.params;
  return { ...link, version: VERSION, params };
}

/** The page of the search library, which belongs to no game. */
export const PATHS_LINK: string = "#/paths";

/** The parameters of a link to that page, or `undefined` for a link to another. */
export function parsePathsLink(hash: string): Params | undefined {
  const match = /^#\/paths\/?(?:\?(.*))?$/s.exec(hash);
  if (!match) return undefined;
  const { v = null, ...params } = Object.fromEntries(new URLSearchParams(match[1]));
  checkVersion(v);
  return params;
}

export function formatPathsLink(params: Readonly<Record<string, string>>): string {
  return `${PATHS_LINK}?v=${VERSION}&${new URLSearchParams(params)}`;
}

/** Reads an address's hash. The menu has no link. Throws an `InputError` for a damaged one. */
export function parseLink(hash: string): Link | undefined {
  const [, path = "", search] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash)!;
  if (path === "") return undefined;
  const query = new URLSearchParams(search);
  const version = checkVersion(query.get("v"));
  query.delete("v");
  const [game, view = "play", ...more] = path.split("/") as [string, View?];
  if (!isGameName(game) || !VIEWS.includes(view) || more.length > 0) {
    throw new InputError(`there is no page ${quote(path)}`);
  }
  const params = Object.fromEntries(query);
  if (params.save !== undefined) params.save = decodeSave(params.save);
  return { game, view, version, params };
}

export function formatLink(game: GameName, view: View = "play", params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) query.set(name, name === "save" ? encodeSave(value) : value);
  }
  return `#/${game}${view === "play" ? "" : `/${view}`}${query.size > 0 ? `?v=${VERSION}&${query}` : ""}`;
}
