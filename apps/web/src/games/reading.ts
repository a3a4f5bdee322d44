import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detectSave } from "@puzzles/kit/session";
import { conflictsOf } from "@puzzles/kit/settings";
import { formatLink, parseLink } from "../links.js";
import { type Params, without } from "../params.js";
import { findLinks } from "./find-link.js";
import type { GameModule } from "./game.js";
import { GAME_NAMES, GAMES, type GameName, isGameName } from "./registry.js";

export type Entry = { label: string; hash: string } | { error: string };

export interface Reading {
  /** The game that it was read as, if it was read as boards. */
  game?: GameName;
  entries: Entry[];
  notes: string[];
}

/** The settings that the player has chosen for a game's boards, where they do not give them. */
type DefaultsOf = (game: GameName) => Params;

/** In characters, as a save's own limit is. */
const MAX_LENGTH: number = 2 ** 20;
/** A file may hold thousands of boards. */
const MAX_LISTED: number = 50;

function entryOf(label: string, place: string, toHash: () => string): Entry {
  try {
    return { label, hash: toHash() };
  } catch (error) {
    return { error: place + (error as Error).message };
  }
}

function isPlayable(entry: Entry): boolean {
  return "hash" in entry;
}

async function load(game: GameName): Promise<GameModule> {
  return (await GAMES[game].load()).game;
}

async function readSave(game: GameName, text: string): Promise<Entry> {
  const { puzzle } = await load(game);
  return entryOf("the save", "", () => {
    puzzle.createSession(text);
    return formatLink(game, "play", { save: JSON.stringify(JSON.parse(text)) });
  });
}

async function readLink(hash: string): Promise<Entry> {
  try {
    const { game, params } = parseLink(hash)!;
    if (params.save) (await load(game)).puzzle.createSession(params.save);
    return { label: "the link", hash };
  } catch (error) {
    return { error: `this link cannot be opened: ${(error as Error).message}` };
  }
}

async function readBoards(game: GameName, input: string | Uint8Array, chosen: Params): Promise<Reading> {
  const { puzzle, files } = await load(game);
  const { parseBoards } = await puzzle.loadFormats!();
  const limitNames = ["allowance", ...conflictsOf(puzzle.settings, "allowance")];
  const defaults = puzzle.readSettings(without(chosen, limitNames));
  const notes: string[] = [];
  const onNote = ({ message }: { message: string }): unknown => notes.push(message);
  const options = Object.fromEntries(
    Object.entries(defaults).filter(([name]) => name in (files.fallback ?? {})),
  );
  let boards = parseBoards(input, { ...options, onNote });
  if (files.fallback && boards.some(({ error }) => error)) {
    const retried = parseBoards(input, { ...files.fallback, ...options });
    boards = boards.map((board, index) => (board.error ? (retried[index] ?? board) : board));
  }
  if (boards.length > MAX_LISTED)
    notes.unshift(`Only the first ${MAX_LISTED} of ${boards.length} are listed.`);

  const limit = without(chosen, Object.keys(defaults));
  const entries = boards.slice(0, MAX_LISTED).map((entry): Entry => {
    if (entry.error) return { error: entry.error.message };
    const { setup, moves, line } = entry;
    return entryOf(`the board at line ${line}`, `line ${line}: `, () => {
      const settings = setup.allowance == null ? limit : {};
      const session = puzzle.createSession({ ...defaults, ...setup, ...puzzle.readSettings(settings) });
      const save = JSON.stringify({ ...session.toSave({ elapsedMs: undefined }), moves });
      session.open(save);
      return formatLink(game, "play", { ...settings, save });
    });
  });
  return { game, entries, notes };
}

/** How well a text fits the game that it was read as. Each sign outweighs all those after it. */
async function fitOf({ game, entries }: Reading, text: string, page: GameName | undefined): Promise<number> {
  const { headings, readsAnyGrid = false } = (await load(game!)).files;
  const hasBoard = entries.some(isPlayable);
  // A game that reads any grid proves little by reading this one, but has the better word on one that none reads.
  const signs = [headings?.test(text), game === page, hasBoard, hasBoard !== readsAnyGrid];
  return signs.reduce((fit: number, sign) => 2 * fit + (sign ? 1 : 0), 0);
}

/** Reads boards as the game that they best fit. If that finds none, what the other games find follows. */
async function readAsEachGame(
  page: GameName | undefined,
  input: string | Uint8Array,
  text: string,
  defaultsOf: DefaultsOf,
): Promise<Reading[]> {
  const ranked = await Promise.all(
    GAME_NAMES.map(async (game) => {
      const reading = await readBoards(game, input, defaultsOf(game));
      return { reading, fit: await fitOf(reading, text, page) };
    }),
  );
  const [best, ...others] = ranked.sort((one, other) => other.fit - one.fit).map(({ reading }) => reading);
  if (best!.entries.some(isPlayable)) return [best!];
  return [best!, ...others.filter(({ entries }) => entries.some(isPlayable))];
}

/**
 * Reads pasted text or a file: a save, a link, or boards in any of the cores' formats. `page` is the game on whose
 * page it was brought, if any. A save or a link opens in the game that it names.
 */
export async function readGames(
  page: GameName | undefined,
  given: string | File,
  defaultsOf: DefaultsOf,
): Promise<Reading[]> {
  const alone = (entry: Entry): Reading[] => [{ entries: [entry], notes: [] }];
  const tooLarge = alone({ error: "This is over the limit of 1 MB." });
  if (typeof given !== "string" && given.size > 3 * MAX_LENGTH) return tooLarge;
  const input = typeof given === "string" ? given : new Uint8Array(await given.arrayBuffer());
  const text = (typeof input === "string" ? input : legacyHookDecode(input)).trim();
  const save = detectSave(text);
  if (save) return alone(await readSave(isGameName(save.game) ? save.game : (page ?? GAME_NAMES[0]!), text));

  // The longest save is a third longer again in a link.
  const links = text.length > 2 * MAX_LENGTH ? [] : await Promise.all(findLinks(text).map(readLink));
  const link = links.find(isPlayable) ?? links[0];
  // A link in a comment, which may tell where boards came from, counts only where there is no board.
  if (link && !/^\s*(?:#\s|\/\/).*#\//m.test(text)) return alone(link);
  if (text.length > MAX_LENGTH) return tooLarge;
  const readings = await readAsEachGame(page, input, text, defaultsOf);
  return link && !readings[0]!.entries.some(isPlayable) ? alone(link) : readings;
}
