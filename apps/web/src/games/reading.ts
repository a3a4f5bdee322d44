import * as cogito from "@puzzles/cogito-core";
import * as cogitoFormats from "@puzzles/cogito-core/formats";
import * as colorfill from "@puzzles/colorfill-core";
import * as colorfillFormats from "@puzzles/colorfill-core/formats";
import type { GameName } from "../links.js";

export type Entry = { game: GameName; label: string; save: string } | { error: string };

export interface Reading {
  entries: Entry[];
  notes: string[];
}

export const MAX_BYTES: number = colorfill.limits.recordBytes;

/** A save is known by its `version`, which is still there when its end is missing. */
function asSave(input: string | Uint8Array): string | undefined {
  const text = (typeof input === "string" ? input : new TextDecoder().decode(input)).trim();
  const isOneRecord = text.startsWith("{") && !/\n\{/.test(text);
  return isOneRecord && /"version"\s*:/.test(text) ? text : undefined;
}

function entryOf(game: GameName, label: string, place: string, toSave: () => object): Entry {
  try {
    return { game, label, save: JSON.stringify(toSave()) };
  } catch (error) {
    if (!colorfill.isPuzzleError(error)) throw error;
    return { error: place + error.message };
  }
}

/** A save opens in the game that it names, whichever page it was brought to. */
function readSave(page: GameName, text: string): Entry {
  const game = (/"game"\s*:\s*"(colorfill|cogito)"/.exec(text)?.[1] as GameName | undefined) ?? page;
  return entryOf(game, "the save", "", () => {
    (game === "cogito" ? cogito : colorfill).fromSave(text);
    return JSON.parse(text);
  });
}

/** Reads pasted text or a file: a save, or boards in any of the cores' formats. */
export function readGames(game: GameName, input: string | Uint8Array, rule: number): Reading {
  const save = asSave(input);
  if (save) return { entries: [readSave(game, save)], notes: [] };
  const notes: string[] = [];
  const onNote = ({ message }: { message: string }): unknown => notes.push(message);
  const parsed =
    game === "cogito"
      ? cogitoFormats.parseBoards(input, { rule, onNote })
      : colorfillFormats.parseBoards(input, { onNote });
  const entries = parsed.map((entry): Entry => {
    if (entry.error) return { error: entry.error.message };
    const { setup, moves, line } = entry;
    return entryOf(game, `the board at line ${line}`, `line ${line}: `, () =>
      "rule" in setup
        ? cogito.toSave(cogito.createHistory(setup, moves))
        : colorfill.toSave(colorfill.createHistory(setup, moves)),
    );
  });
  return { entries, notes };
}
