import { isPuzzleError } from "../errors.js";
import { omit, pick } from "../fields.js";
import type { PuzzleFormats } from "../puzzle/contract.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { AnyGame } from "../rules.js";
import { fault } from "./entries.js";
import type { Context, Reading } from "./input.js";
import { checkReading, checkWriting, Reader } from "./reader.js";
import { itemEntries, type RecordShape } from "./records.js";

const FORMATS: readonly string[] = ["json"];

function readerOf(puzzle: Puzzle, given: object = {}): Reader<AnyGame> {
  // The readers' own `format` is never the puzzle's setting of that name.
  const { format, ...settings } = puzzle.settings;
  const options = checkReading(given, FORMATS, settings);
  const defaults = pick(omit(options, ["format"]), puzzle.setupKeys);
  const read: RecordShape<AnyGame>["read"] = (record, moves, line) => {
    if (record.state === undefined)
      throw fault(line, "missing-key", { key: "state" }, 'this record has no "state"');
    try {
      return { game: puzzle.replay({ ...defaults, ...record }, moves) };
    } catch (error) {
      // Only the puzzle's own functions know what a state must look like, and they say so by throwing.
      if (isPuzzleError(error)) throw error;
      throw fault(line, "invalid-state", {}, `the puzzle ${puzzle.name} threw on this record: ${error}`);
    }
  };
  return new Reader(function* (context: Context): Reading<AnyGame> {
    for (let item = yield* context.input.peek(); item; item = yield* context.input.peek()) {
      context.input.skip();
      yield* itemEntries(item, { rules: puzzle, read }, context);
    }
  }, options);
}

/**
 * The formats of a puzzle from `definePuzzle`: JSON records, each a setup with perhaps an `id` and `moves`.
 * The readers take `onNote`, and the settings for records that leave them out.
 */
export function recordFormats(puzzle: Puzzle): PuzzleFormats {
  return {
    formats: FORMATS,
    parseBoards: (input, options) => readerOf(puzzle, options).parse(input),
    readBoards: (source, options) => readerOf(puzzle, options).stream(source),
    formatBoard(setup, format) {
      checkWriting(format, {}, FORMATS);
      return JSON.stringify(setup);
    },
  };
}
