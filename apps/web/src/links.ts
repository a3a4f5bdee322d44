import type { Game } from "./games/game.js";
import { GAMES } from "./games/registry.js";
import { InputError, mapValues, type Params, quote } from "./params.js";

export type View = "play" | "watch" | "compare" | "open";

/** What the part of an address after `#` says. */
export interface Link {
  /** A game's name, `"paths"`, or `""` for the menu. */
  section: string;
  /** Which of a game's pages. */
  view: View;
  version: number;
  params: Params;
}

/** What this release writes. It opens every earlier version too, and so must every later release. */
const VERSION: number = 3;
const VIEWS: readonly View[] = ["play", "watch", "compare", "open"];
/** What Watch and Compare take, besides the settings of a puzzle and of its solver. */
const WATCH_PARAMS: readonly string[] = ["method", "heuristic", "solution", "timeLimit"];
const COMPARE_PARAMS: readonly string[] = ["sizes", "count", "solvers", "axis"];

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

/** Reads an address's hash. Throws an `InputError` for a damaged one. */
export function parseLink(hash: string): Link {
  const [, path = "", search] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash)!;
  const { v = "1", ...params } = Object.fromEntries(new URLSearchParams(path && search));
  if (!/^[1-9]$/.test(v) || Number(v) > VERSION)
    throw new InputError(`it has format version ${quote(v)}, and this release reads up to ${VERSION}`);
  const [section, view = "play", ...more] = path.split("/") as [string, View?];
  const isGamePage = Object.hasOwn(GAMES, section) && VIEWS.includes(view) && more.length === 0;
  if (!isGamePage && path !== "" && path !== "paths") throw new InputError(`there is no page ${quote(path)}`);
  if (params.save !== undefined) params.save = decodeSave(params.save);
  return { section, view, version: Number(v), params };
}

/** A link's parameters, as this version would write them. Throws an `InputError` for one that means nothing to its game. */
export function checkParams(link: Link, { puzzle, switches, upgradeLink }: Game): Params {
  const params = link.version < 3 && upgradeLink ? upgradeLink(link.params) : link.params;
  const settings = Object.keys({ ...puzzle.settings, ...puzzle.solverSettings });
  const known = ["save", ...settings, ...switches, ...WATCH_PARAMS, ...COMPARE_PARAMS];
  const unknown = Object.keys(params).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(`${puzzle.title} has no setting ${quote(unknown)}`);
  return params;
}

export function formatLink(section: string, params: Params = {}, view: View = "play"): string {
  const query = new URLSearchParams(
    mapValues(params, (value, name) => (name === "save" ? encodeSave(value) : value)),
  );
  return `#/${section}${view === "play" ? "" : `/${view}`}${query.size > 0 ? `?v=${VERSION}&${query}` : ""}`;
}
