import { GAMES, type GameName, isGameName } from "./games/registry.js";
import { InputError, type Params } from "./params.js";

export { InputError };
export type View = "play" | "watch" | "compare" | "open";

/** What the part of an address after `#` says. */
export interface Link {
  game: GameName;
  view: View;
  params: Params;
}

/** A link without `v` has version 1. Every later release must open it. */
const VERSION: number = 1;
const VIEWS: readonly View[] = ["play", "watch", "compare", "open"];

/** The parameters that go to a game's element, under the same names. */
export const GAME_PARAMS: Readonly<Record<GameName, readonly string[]>> = {
  colorfill: [
    "save",
    "seed",
    "board",
    "size",
    "colors",
    "start",
    "jokers",
    "allowance",
    "difficulty",
    "knight",
  ],
  cogito: ["save", "seed", "board", "level", "rule", "goal", "shuffles"],
};
const SOLVER_PARAMS: readonly string[] = ["method", "heuristic", "modes", "effort", "solution"];

/** The parameters that set up a game, as opposed to a solver. */
export function gameParams(params: Params): Params {
  return Object.fromEntries(
    Object.entries(params).filter(([name, value]) => !SOLVER_PARAMS.includes(name) && value !== undefined),
  );
}

function quote(text: string): string {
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

function checkVersion(version: string | null): void {
  if (version === null || version === String(VERSION)) return;
  throw new InputError(`it has format version ${quote(version)}, and this release reads up to ${VERSION}`);
}

/** Reads an address's hash. The menu has no link. Throws an `InputError` for a damaged one. */
export function parseLink(hash: string): Link | undefined {
  const [, path = "", search] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash)!;
  if (path === "") return undefined;
  const query = new URLSearchParams(search);
  checkVersion(query.get("v"));
  query.delete("v");
  const [game, view = "play", ...more] = path.split("/") as [string, View?];
  if (!isGameName(game) || !VIEWS.includes(view) || more.length > 0) {
    throw new InputError(`there is no page ${quote(path)}`);
  }
  const known = [...GAME_PARAMS[game], ...SOLVER_PARAMS];
  const unknown = [...query.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(`${GAMES[game].title} has no setting ${quote(unknown)}`);
  const params = Object.fromEntries(query);
  if (params.save !== undefined) params.save = decodeSave(params.save);
  return { game, view, params };
}

export function formatLink(game: GameName, view: View = "play", params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) query.set(name, name === "save" ? encodeSave(value) : value);
  }
  return `#/${game}${view === "play" ? "" : `/${view}`}${query.size > 0 ? `?v=${VERSION}&${query}` : ""}`;
}
