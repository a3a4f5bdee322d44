import { quote } from "@puzzles/kit/internal";
import {
  type Chunk,
  checkFormatOptions,
  type Entry as EntryOf,
  type Grammar,
  type Item,
  type Lookahead,
  type Notify,
  otherFormat,
  parseWith,
  type Reading,
  readRecords,
  recordsIn,
  rowsOf,
  streamWith,
  type TextItem,
  withoutLabels,
} from "@puzzles/kit/reading";
import type { Game } from "../game.js";
import { checkRule } from "../rule-table.js";
import { settings } from "../settings.js";
import { LEVEL_SIDE } from "../size.js";
import { Assembler } from "./assembler.js";
import { headingOf } from "./headings.js";
import { rowsOfRun } from "./loopover.js";
import { formats, type ReadOptions } from "./options.js";
import { recordShape } from "./records.js";
import { isRow, isTitleAhead, peekLine, takeRows, takeRun } from "./text.js";

/** A board with its `setup`, `moves`, the `game` after them, its `id` and `line`, or an `error` with its `line`. */
export type Entry = EntryOf<Game>;

/** Rows without a gap are several grids if they divide into them. */
function toGrids(items: readonly TextItem[], notify: Notify): (readonly TextItem[])[] {
  if (items.length === 1) return [rowsOfRun(items[0]!) ?? items];
  const isExact = items.length % LEVEL_SIDE === 0 && items.every(({ cells }) => cells.length <= LEVEL_SIDE);
  const rows = withoutLabels(items, !isExact, notify);
  if (rows.length % LEVEL_SIDE !== 0) return [rows];
  return Array.from({ length: rows.length / LEVEL_SIDE }, (_, at) =>
    rows.slice(at * LEVEL_SIDE, (at + 1) * LEVEL_SIDE),
  );
}

/** The rows of a bare list, which headings may describe as they do a grid. */
function bareGrid(item: Item): TextItem[] | undefined {
  if (item.kind !== "value" || !Array.isArray(item.value)) return undefined;
  const [record] = recordsIn(item.value);
  const isRows =
    item.value.length > 0 && item.value.every((row) => typeof row === "string" || Array.isArray(row));
  return record?.board === item.value && isRows ? rowsOf(record, "board", item.line) : undefined;
}

function* read(options: ReadOptions, input: Lookahead, notify: Notify): Reading<Game> {
  const { format } = options;
  const shape = recordShape(options, notify);
  const assembler = new Assembler(options, notify);
  for (let item = yield* peekLine(input, []); item; item = yield* peekLine(input, [])) {
    const { line } = item;
    const grid = bareGrid(item);
    const isAllowed = format === undefined || grid || (format === "json") === (item.kind === "value");
    const mayBeGrid = isAllowed && format !== "lines" && (item.kind === "text" || item.kind === "comment");
    const run = mayBeGrid ? yield* takeRun(input) : undefined;
    if (run) {
      yield* assembler.addGrid(run);
      continue;
    }
    if (item.kind === "text" && isAllowed && !(yield* isTitleAhead(input, item, []))) {
      for (const rows of toGrids(yield* takeRows(input, format === "lines"), notify))
        yield* assembler.addGrid(rows);
      continue;
    }
    input.skip();
    if (item.kind === "blank") continue;
    if (grid) yield* assembler.addGrid(grid);
    else if (item.kind === "comment" || (item.kind === "text" && isAllowed)) {
      const heading = headingOf(item);
      if (heading) yield* assembler.addHeading(heading, line);
      else if (item.kind === "text") notify("title", line, `skipping titles, such as ${quote(item.text)}`);
    } else {
      yield* assembler.finish();
      if (item.kind === "error") yield { error: item.error, line };
      else if (item.kind === "value" && isAllowed) yield* readRecords(item.value, line, shape, notify);
      else yield otherFormat(line, format);
    }
  }
  yield* assembler.finish();
}

function grammar(options: ReadOptions): Grammar<Game> {
  checkFormatOptions(options, formats, { rule: { ...settings.rule, ownCheck: true } });
  if (options.rule !== undefined) checkRule(options.rule);
  return { read: (input, notify) => read(options, input, notify), isRow, onNote: options.onNote };
}

/**
 * Reads every board in a text, or in its bytes, and gives at least one entry. If a board is invalid, its entry
 * has an `error`, and the others are still read.
 * @throws PuzzleError only for a bad or unknown option.
 * @example
 * ```ts
 * import { parseBoards } from "@puzzles/cogito-core/formats";
 *
 * const [entry] = parseBoards("2 3 1\n4 5 6");
 * if (entry && !entry.error) console.log(entry.setup.board.join("/")); // => BCA/DEF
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
