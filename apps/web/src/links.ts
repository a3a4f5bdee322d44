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

/** Every later release must open the links of every version up to this one. */
const NEWEST_VERSION: number = 2;
const VIEWS: readonly View[] = ["play", "watch", "compare", "open"];

/** The games' parameters in a link of version 1. Version 2 takes every name that a core's `readSettings` reads. */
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

function checkVersion(version: string | null): void {
  if (version === null || (/^[1-9]$/.test(version) && Number(version) <= NEWEST_VERSION)) return;
  throw new InputError(
    `it has format version ${quote(version)}, and this release reads up to ${NEWEST_VERSION}`,
  );
}

/** The oldest version that can hold a link, so that older copies of the demo open whatever they can. */
function versionOf(game: GameName, params: Params): number {
  const { save = "", goal } = params;
  const isNew = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && !GAME_PARAMS[game].includes(name) && !SOLVER_PARAMS.includes(name);
  return Object.entries(params).some(isNew) || goal === "loopover" || versionOfSave(save) > 1 ? 2 : 1;
}

function versionOfSave(save: string): number {
  try {
    return JSON.parse(save).version;
  } catch {
    return 1;
  }
}

/** Throws an `InputError` for a parameter that means nothing to the link's game, which has those `settings`. */
export function checkParams({ game, params }: Link, settings: readonly string[]): void {
  const known = [...GAME_PARAMS[game], ...settings];
  const unknown = Object.keys(gameParams(params)).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(`${GAMES[game].title} has no setting ${quote(unknown)}`);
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
  return `${PATHS_LINK}?v=${NEWEST_VERSION}&${new URLSearchParams(params)}`;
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
  const params = Object.fromEntries(query);
  if (params.save !== undefined) params.save = decodeSave(params.save);
  return { game, view, params };
}

export function formatLink(game: GameName, view: View = "play", params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) query.set(name, name === "save" ? encodeSave(value) : value);
  }
  return `#/${game}${view === "play" ? "" : `/${view}`}${query.size > 0 ? `?v=${versionOf(game, params)}&${query}` : ""}`;
}
