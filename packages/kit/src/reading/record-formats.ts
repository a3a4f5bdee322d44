import { isPuzzleError } from "../errors.js";
import { type Options, omit, pick } from "../fields.js";
import type { PuzzleFormats } from "../puzzle/contract.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { AnyGame } from "../rules.js";
import { fault, otherFormat } from "./faults.js";
import type { Reading } from "./lookahead.js";
import { checkFormatOptions, type Grammar, parseWith, streamWith } from "./reader.js";
import { type RecordShape, readRecords } from "./records.js";

const FORMATS: readonly string[] = ["json"];

function shapeOf(puzzle: Puzzle, defaults: Options): RecordShape<AnyGame> {
  return {
    rules: puzzle,
    read(record, moves, line) {
      if (record.state === undefined)
        throw fault(line, "missing-key", { key: "state" }, 'this record has no "state"');
      try {
        return { game: puzzle.replay({ ...defaults, ...record }, moves) };
      } catch (error) {
        // Only the puzzle's own functions know what a state must look like, and they say so by throwing.
        if (isPuzzleError(error)) throw error;
        throw fault(line, "invalid-state", {}, `the puzzle ${puzzle.name} threw on this record: ${error}`);
      }
    },
  };
}

/**
 * The formats of a puzzle from `definePuzzle`: JSON records, each a setup with perhaps an `id` and `moves`.
 * The readers take `onNote`, and the settings for records that leave them out.
 */
export function recordFormats(puzzle: Puzzle): PuzzleFormats {
  const grammarOf = (given: object = {}): Grammar<AnyGame> => {
    // The readers' own `format` is never the puzzle's setting of that name.
    const { format, ...settings } = puzzle.settings;
    const options = checkFormatOptions(given, FORMATS, settings);
    const shape = shapeOf(puzzle, pick(omit(options, ["format"]), puzzle.setupKeys));
    return {
      onNote: options.onNote as Grammar<AnyGame>["onNote"],
      *read(input, notify): Reading<AnyGame> {
        for (let item = yield* input.peek(); item; item = yield* input.peek()) {
          input.skip();
          if (item.kind === "value") yield* readRecords(item.value, item.line, shape, notify);
          else if (item.kind === "error") yield { error: item.error, line: item.line };
          else if (item.kind === "text") yield otherFormat(item.line, "json");
        }
      },
    };
  };
  return {
    formats: FORMATS,
    parseBoards: (input, options) => parseWith(grammarOf(options), input),
    readBoards: (source, options) => streamWith(grammarOf(options), source),
    formatBoard(setup, format) {
      checkFormatOptions({ format }, FORMATS);
      return JSON.stringify(setup);
    },
  };
}
