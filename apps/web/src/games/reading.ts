import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detectSave } from "@puzzles/kit/session";
import { limitSettingsOf } from "@puzzles/kit/settings";
import { formatLink, parseLink } from "../links.js";
import { type Params, pick, without } from "../params.js";
import { findLinks } from "./find-link.js";
import type { Game } from "./game.js";
import { GAMES, loadGame } from "./registry.js";

export type Entry = { label: string; hash: string } | { error: string };

export interface Reading {
  /** The game that it was read as, if it was read as boards. */
  game?: string;
  entries: Entry[];
  notes: string[];
}

/** In characters, as a save's own limit is. */
const MAX_LENGTH: number = 2 ** 20;
/** A file may hold thousands of boards. */
const MAX_LISTED: number = 50;

function isPlayable(entry: Entry): boolean {
  return "hash" in entry;
}

/** `place` goes before the message of an error. */
async function entryOf(label: string, place: string, toHash: () => Promise<string>): Promise<Entry> {
  try {
    return { label, hash: await toHash() };
  } catch (error) {
    return { error: place + (error as Error).message };
  }
}

function readSave({ puzzle }: Game, text: string): Promise<Entry> {
  return entryOf("the save", "", async () => {
    puzzle.createSession(text);
    return formatLink(puzzle.name, { save: JSON.stringify(JSON.parse(text)) });
  });
}

function readLink(hash: string): Promise<Entry> {
  return entryOf("the link", "this link cannot be opened: ", async () => {
    const { section, params } = parseLink(hash);
    if (params.save) (await loadGame(section)).puzzle.createSession(params.save);
    return hash;
  });
}

async function readBoards(
  { puzzle, files }: Game,
  input: string | Uint8Array,
  chosen: Params,
): Promise<Reading> {
  const { parseBoards } = await puzzle.loadFormats!();
  const limitNames = limitSettingsOf(puzzle.settings);
  const defaults = puzzle.readSettings(without(chosen, limitNames));
  const notes: string[] = [];
  const onNote = ({ message }: { message: string }): unknown => notes.push(message);
  const options = pick({ ...defaults }, Object.keys(files.fallback ?? {}));
  let boards = parseBoards(input, { ...options, onNote });
  if (files.fallback && boards.some(({ error }) => error)) {
    const retried = parseBoards(input, { ...files.fallback, ...options });
    boards = boards.map((board, index) => (board.error ? (retried[index] ?? board) : board));
  }
  if (boards.length > MAX_LISTED)
    notes.unshift(`Only the first ${MAX_LISTED} of ${boards.length} are listed.`);

  const entries = boards.slice(0, MAX_LISTED).map(async (entry): Promise<Entry> => {
    if (entry.error) return { error: entry.error.message };
    const { setup, moves, line } = entry;
    return entryOf(`the board at line ${line}`, `line ${line}: `, async () => {
      const limit = setup.allowance == null ? pick(chosen, limitNames) : {};
      const session = puzzle.createSession({ ...defaults, ...setup, ...puzzle.readSettings(limit) });
      const save = JSON.stringify({ ...session.toSave({ elapsedMs: undefined }), moves });
      session.open(save);
      return formatLink(puzzle.name, { ...limit, save });
    });
  });
  return { game: puzzle.name, entries: await Promise.all(entries), notes };
}

/** How well a text fits the game that it was read as. Each sign outweighs all those after it. */
function fitOf({ files }: Game, { game, entries }: Reading, text: string, page: string | undefined): number {
  const hasBoard = entries.some(isPlayable);
  // A game that reads any grid proves little by reading this one, but has the better word on one that none reads.
  const signs = [files.headings?.test(text), game === page, hasBoard, hasBoard === !files.readsAnyGrid];
  return signs.reduce((fit: number, sign) => 2 * fit + (sign ? 1 : 0), 0);
}

/**
 * Reads pasted text or a file: a save, a link, or boards in any of the cores' formats. A save or a link opens in the
 * game that it names. Boards are read as the game that they best fit; if that finds none, what the others find follows.
 * @param page The game on whose page it was brought, if any.
 * @param defaultsOf The settings that the player has chosen for a game's boards, where they do not give them.
 */
export async function readGames(
  page: string | undefined,
  given: string | File,
  defaultsOf: (game: Game) => Params,
): Promise<Reading[]> {
  const names = Object.keys(GAMES);
  const alone = (entry: Entry): Reading[] => [{ entries: [entry], notes: [] }];
  const tooLarge = alone({ error: "This is over the limit of 1 MB." });
  if (typeof given !== "string" && given.size > 3 * MAX_LENGTH) return tooLarge;
  const input = typeof given === "string" ? given : new Uint8Array(await given.arrayBuffer());
  const text = (typeof input === "string" ? input : legacyHookDecode(input)).trim();
  const save = detectSave(text);
  if (save) {
    const name = names.find((each) => each === save.game) ?? page ?? names[0]!;
    return alone(await readSave(await loadGame(name), text));
  }

  // The longest save is a third longer again in a link.
  const links = text.length > 2 * MAX_LENGTH ? [] : await Promise.all(findLinks(text).map(readLink));
  const link = links.find(isPlayable) ?? links[0];
  // A link in a comment, which may tell where boards came from, counts only where there is no board.
  if (link && !/^\s*(?:#\s|\/\/).*#\//m.test(text)) return alone(link);
  if (text.length > MAX_LENGTH) return tooLarge;

  const ranked = await Promise.all(
    names.map(async (name) => {
      const game = await loadGame(name);
      const reading = await readBoards(game, input, defaultsOf(game));
      return { reading, fit: fitOf(game, reading, text, page) };
    }),
  );
  const [best, ...others] = ranked.sort((one, other) => other.fit - one.fit).map(({ reading }) => reading);
  if (best!.entries.some(isPlayable)) return [best!];
  return link ? alone(link) : [best!, ...others.filter(({ entries }) => entries.some(isPlayable))];
}
