import * as v from "valibot";
import { isPuzzleError } from "../errors.js";
import { checkField, type Options, pick } from "../fields.js";
import type { AnyGame, Rules } from "../rules.js";
import { checkOptions } from "../settings/check.js";
import { fault, otherFormat } from "./faults.js";
import type { Reading } from "./lookahead.js";
import { type Chunk, type Grammar, parseWith, streamWith } from "./reader.js";
import { type RecordShape, readRecords } from "./records.js";
import type { Entry } from "./types.js";

/** What {@link recordFormats} needs of a puzzle. */
export interface RecordPuzzle<Game extends AnyGame>
  extends Pick<Rules<Game>, "name" | "settings" | "setupKeys"> {
  replay(setup: object, moves: readonly string[]): Game;
}

/** The readers and the writer of a puzzle whose only format is JSON. */
export interface RecordFormats<Game extends AnyGame> {
  readonly formats: readonly string[];
  parseBoards(input: Chunk, options?: object): Entry<Game>[];
  readBoards(source: AsyncIterable<Chunk> | Iterable<Chunk>, options?: object): AsyncIterable<Entry<Game>>;
  formatBoard(setup: Game["setup"], format?: string): string;
}

function checkFormat(format: unknown = "json"): void {
  checkField("format", format, v.literal("json"), "json");
}

function shapeOf<Game extends AnyGame>(puzzle: RecordPuzzle<Game>, defaults: Options): RecordShape<Game> {
  return {
    rules: puzzle,
    toGame(record: Options, moves: readonly string[], line: number): Game {
      if (record.state === undefined)
        throw fault(line, "missing-key", { key: "state" }, 'this record has no "state"');
      try {
        return puzzle.replay({ ...defaults, ...record }, moves);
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
export function recordFormats<Game extends AnyGame>(puzzle: RecordPuzzle<Game>): RecordFormats<Game> {
  const grammarOf = (given: object = {}): Grammar<Game> => {
    const options = checkOptions(given, puzzle.settings, ["format", "onNote"]);
    checkFormat(options.format);
    const shape = shapeOf(puzzle, pick(options, puzzle.setupKeys));
    return {
      onNote: options.onNote as Grammar<Game>["onNote"],
      *read(input, notify): Reading<Game> {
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
    formats: ["json"],
    parseBoards: (input, options) => parseWith(grammarOf(options), input),
    readBoards: (source, options) => streamWith(grammarOf(options), source),
    formatBoard(setup: Game["setup"], format?: string): string {
      checkFormat(format);
      return JSON.stringify(setup);
    },
  };
}
