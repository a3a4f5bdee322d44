import { pick } from "../fields.js";
import { checkMoves } from "../moves.js";
import { quote } from "../quote.js";
import type { AnyGame, Rules } from "../rules.js";
import { VERSION } from "../save.js";
import { SAVE_KEYS } from "../setup.js";
import { type Entry, entryOf, errorEntry, fault, type Notify, type ReadBoard } from "./entries.js";
import { listItem, normalize, textItem } from "./fields.js";
import type { Context, Item, TextItem } from "./input.js";
import { HEX_COLOR, meaning } from "./symbols.js";

/** A record's keys and values, not yet checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** How a game reads its records. */
export interface RecordShape<Game extends AnyGame> {
  readonly rules: Pick<Rules<Game>, "name" | "setupKeys">;
  /** Other names for the keys of its setup. */
  readonly aliases?: readonly string[];
  /** `record` has only the keys of a setup, and the `aliases`. It gives `moves` if it has rewritten them. */
  read(record: Fields, moves: readonly string[], line: number): ReadBoard<Game>;
}

const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isListOf = (value: unknown, isMember: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && value.every(isMember);

/** A cell of a JSON list, as text. */
export function cellText(cell: unknown): string {
  if (typeof cell === "string") return normalize(cell).trim();
  return cell === null ? "" : typeof cell === "object" ? "[…]" : String(cell);
}

/** The rows of a list of strings, or of lists of cells. Undefined for any other value. */
function listedRows(value: unknown, line: number): TextItem[] | undefined {
  if (!isListOf(value, (row) => typeof row === "string" || Array.isArray(row))) return undefined;
  return value.map((row) =>
    Array.isArray(row) ? listItem(row.map(cellText), line) : textItem(normalize(String(row)), line),
  );
}

/** The rows of an item that is a bare list of them. */
export function bareGrid(item: Item): TextItem[] | undefined {
  return item.kind === "value" && !holdsBoards(item.value) ? listedRows(item.value, item.line) : undefined;
}

/** The rows of a record's `key`: a list of them, or one string of lines. */
export function rowsOf(record: Fields, key: string, line: number): TextItem[] {
  const value = record[key];
  if (value === undefined) throw fault(line, "missing-key", { key }, `this record has no "${key}"`);
  const rows = listedRows(typeof value === "string" ? value.trim().split(/\r?\n|\//) : value, line);
  if (rows) return rows;
  throw fault(line, "not-rows", { key }, `"${key}" must be a list of rows, each a string or a list of cells`);
}

/** A record with a `game` and a `version` is a save, which must be this puzzle's and not from a newer release. */
function checkEnvelope({ game, version }: Fields, name: string, line: number, notify: Notify): void {
  if (typeof game !== "string") return;
  if (game !== name) {
    const message = `this record is for ${quote(game)}, not for ${name}`;
    if (version !== undefined) throw fault(line, "other-game", { game }, message);
    notify("other-game", line, `${message}, but is read all the same`);
  } else if (version !== undefined && !(Number(version) >= 1 && Number(version) <= VERSION)) {
    const message = `this save is not of a version from 1 to ${VERSION}, which this release reads`;
    throw fault(line, "other-version", {}, message);
  }
}

function readRecord<Game extends AnyGame>(
  record: Fields,
  line: number,
  shape: RecordShape<Game>,
  notify: Notify,
): Entry<Game> {
  const entry = entryOf(line, () => {
    checkEnvelope(record, shape.rules.name, line, notify);
    const keys = [...shape.rules.setupKeys, ...(shape.aliases ?? [])];
    for (const key of Object.keys(record)) {
      if (key === "id" || keys.includes(key) || SAVE_KEYS.includes(key)) continue;
      notify("unknown-key", line, `the unknown key ${quote(key)} is ignored`, key);
    }
    // A colour that is a digit may come as a number.
    const moves = checkMoves("moves", record.moves ?? []).map((move) =>
      typeof move === "number" ? String(move) : move,
    );
    return { moves, ...shape.read(pick(record, keys), moves, line) };
  });
  return record.id !== undefined ? { ...entry, id: record.id } : entry;
}

/** Whether an item of a list is a whole row, and not one cell. */
function isListedRow(item: unknown): boolean {
  if (typeof item !== "string") return Array.isArray(item);
  return item.length > 1 && meaning(cellText(item)) === undefined && !HEX_COLOR.test(item);
}

/** Whether a value lists boards rather than rows: its items are records, or lists of rows. */
function holdsBoards(value: unknown): value is unknown[] {
  return isListOf(value, (item) => isRecord(item) || isListOf(item, isListedRow));
}

/** The records in a value: itself, or those that it lists. A bare list of rows is a record's board. */
function recordsIn(value: unknown): Fields[] {
  const list = isRecord(value) && value.board === undefined ? value.boards : value;
  return (holdsBoards(list) ? list : [value]).map((item) => (isRecord(item) ? item : { board: item }));
}

/** The entries of an item that is no game's text: a value's records, or why there are none. */
export function* itemEntries<Game extends AnyGame>(
  item: Item,
  shape: RecordShape<Game>,
  { format = "json", notify }: Context,
): Generator<Entry<Game>> {
  if (item.kind === "error") yield errorEntry(item.error);
  else if (item.kind === "value" && (format === "json" || (format === "grid" && Array.isArray(item.value))))
    for (const record of recordsIn(item.value)) yield readRecord(record, item.line, shape, notify);
  else if (item.kind === "value" || item.kind === "text")
    yield errorEntry(fault(item.line, "other-format", { format }, `this is not in the format ${format}`));
}
