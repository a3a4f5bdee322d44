import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detectSave, type Puzzle } from "@puzzles/kit/session";
import type { Workshop } from "../lab/workshop.js";
import { formatLink, parseLink } from "../links.js";
import { GAMES, type GameName, isGameName } from "./registry.js";

export type Entry = { label: string; hash: string } | { error: string };

type Unsaid = ReturnType<Workshop["readingSettings"]>;

export interface Reading {
  entries: Entry[];
  notes: string[];
}

/** In characters, as a save's own limit is. */
const MAX_LENGTH: number = 2 ** 20;
/** A file may hold thousands of boards. */
const MAX_LISTED: number = 50;
const LINK: RegExp = new RegExp(`#/(?:${Object.keys(GAMES).join("|")})\\b(?:\\S*[^\\s>)"'.,])?`);

function entryOf(label: string, place: string, toHash: () => string): Entry {
  try {
    return { label, hash: toHash() };
  } catch (error) {
    return { error: place + (error as Error).message };
  }
}

async function loadPuzzle(game: GameName): Promise<Puzzle> {
  return (await GAMES[game].load()).game.puzzle;
}

/** A save opens in the game that it names, whichever page it was brought to. */
async function readSave(game: GameName, text: string): Promise<Entry> {
  const puzzle = await loadPuzzle(game);
  return entryOf("the save", "", () => {
    puzzle.createSession(text);
    return formatLink(game, "play", { save: JSON.stringify(JSON.parse(text)) });
  });
}

function readLink(hash: string): Entry {
  return entryOf("the link", "this link cannot be opened: ", () => {
    parseLink(hash);
    return hash;
  });
}

async function readBoards(game: GameName, input: string | Uint8Array, settings: Unsaid): Promise<Reading> {
  const puzzle = await loadPuzzle(game);
  const unsaid = puzzle.readSettings(settings.setup);
  const notes: string[] = [];
  const onNote = ({ message }: { message: string }): unknown => notes.push(message);
  const boards = (await puzzle.loadFormats()).parseBoards(input, { ...unsaid, onNote });
  if (boards.length > MAX_LISTED)
    notes.unshift(`Only the first ${MAX_LISTED} of ${boards.length} are listed.`);
  const entries = boards.slice(0, MAX_LISTED).map((entry): Entry => {
    if (entry.error) return { error: entry.error.message };
    const { setup, moves, line } = entry;
    return entryOf(`the board at line ${line}`, `line ${line}: `, () => {
      const session = puzzle.createSession(puzzle.replay({ ...unsaid, ...setup }, []));
      const save = JSON.stringify({ ...session.toSave({ elapsedMs: undefined }), moves });
      session.open(save);
      return formatLink(game, "play", { ...settings.link, save });
    });
  });
  return { entries, notes };
}

/** Reads pasted text or a file: a save, a link, or boards in any of the cores' formats, with `settings` for what they leave unsaid. */
export async function readGames(page: GameName, given: string | File, settings: Unsaid): Promise<Reading> {
  const alone = (entry: Entry): Reading => ({ entries: [entry], notes: [] });
  const tooLarge = alone({ error: "This is over the limit of 1 MB." });
  if (typeof given !== "string" && given.size > 3 * MAX_LENGTH) return tooLarge;
  const input = typeof given === "string" ? given : new Uint8Array(await given.arrayBuffer());
  const text = (typeof input === "string" ? input : legacyHookDecode(input)).trim();
  const save = detectSave(text);
  if (save) return alone(await readSave(isGameName(save.game) ? save.game : page, text));
  const link = LINK.exec(text)?.[0];
  if (link && !/\s/.test(text)) return alone(readLink(link));
  if (text.length > MAX_LENGTH) return tooLarge;
  const reading = await readBoards(page, input, settings);
  // A link in a message counts only where there is no board.
  return link && reading.entries.every((entry) => "error" in entry) ? alone(readLink(link)) : reading;
}
