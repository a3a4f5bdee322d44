import type { Chunk, Entry as EntryOf, Grammar, Item, Reading } from "@puzzles/kit/reading";
import { checkFormatOptions, otherFormat, parseWith, readRecords, streamWith } from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { settings } from "../settings.js";
import { readHeaded } from "./headed.js";
import { type Context, type Format, formats, type ReadOptions } from "./options.js";
import { recordShape } from "./records.js";
import { isGameId, readGameId } from "./tatham.js";
import { readBlock } from "./text.js";

/** A board with its `setup`, `moves`, the `game` after them, its `id` and `line`, or an `error` with its `line`. */
export type Entry = EntryOf<Game>;

/** The formats that an item may be part of. */
function formatsOf(item: Item): readonly Format[] {
  if (item.kind === "value") return Array.isArray(item.value) ? ["json", "grid"] : ["json"];
  if (item.kind === "text" && isGameId(item.text)) return ["tatham"];
  return item.kind === "text" || item.kind === "comment" ? ["grid", "lines"] : [];
}

function* read(context: Context): Reading<Game> {
  const { input, format, notify } = context;
  const shape = recordShape(context);
  for (let item = yield* input.peek(); item; item = yield* input.peek()) {
    const { line } = item;
    const kinds = formatsOf(item);
    const isAllowed = format === undefined || kinds.includes(format);
    if (isAllowed && kinds.includes("lines")) {
      if (yield* readHeaded(context)) context.started = true;
      else yield* readBlock(context);
      continue;
    }
    input.skip();
    if (item.kind === "blank" || item.kind === "comment") continue;
    context.started = true;
    if (item.kind === "error") yield { error: item.error, line };
    else if (!isAllowed) yield otherFormat(line, format);
    else if (item.kind === "value") yield* readRecords(item.value, line, shape, notify);
    else yield readGameId(item.text, line, context);
  }
}

function grammar(options: ReadOptions): Grammar<Game> {
  checkFormatOptions(options, formats, {
    size: settings.size,
    start: { ...settings.start, ownCheck: false },
  });
  return {
    read: (input, notify) => read({ ...options, input, notify, started: false }),
    onNote: options.onNote,
  };
}

/**
 * Reads every board in a text, or in its bytes, and gives at least one entry. If a board is invalid, its entry
 * has an `error`, and the others are still read.
 * @throws PuzzleError only for a bad or unknown option.
 * @example
 * ```ts
 * import { parseBoards } from "@puzzles/colorfill-core/formats";
 *
 * const [entry] = parseBoards("red; blue\nblue; green");
 * if (entry && !entry.error) console.log(entry.setup.board.join("/")); // => RB/BG
 * ```
 */
export function parseBoards(input: string | Uint8Array, options: ReadOptions = {}): Entry[] {
  return parseWith(grammar(options), input);
}

/** As {@link parseBoards}, for a stream of any length, such as a file's or a response's. */
export function readBoards(
  source: AsyncIterable<Chunk> | Iterable<Chunk>,
  options: ReadOptions = {},
): AsyncGenerator<Entry, void, undefined> {
  return streamWith(grammar(options), source);
}
