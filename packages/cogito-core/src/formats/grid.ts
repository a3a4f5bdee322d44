import {
  aligned,
  cellText,
  checkCells,
  type Fields,
  fault,
  listItem,
  mapSymbols,
  meaning,
  type Notify,
  numeral,
  plural,
  type RecordShape,
  rowsOf,
  type TextItem,
  usualWidth,
  type Vocabulary,
} from "@puzzles/kit/reading";
import { EMPTY } from "../board.js";
import { engine, type Game, rules } from "../game.js";
import { loopoverGoal } from "../goals.js";
import { limits } from "../limits.js";
import type { Rule } from "../rule-table.js";
import { checkSetup, checkTask, type Setup } from "../setup.js";
import { isLevelSize, LEVEL_SIDE, LEVEL_SIZE, MIN_SIDE, type Size } from "../size.js";
import { cutIntoRows, isRun, placesInRun, rowsOfGameId, rowsOfRun } from "./loopover.js";

export type Grid = readonly TextItem[];

const PIECE: string = "#";
const PIECES: string = `${PIECE}ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789`;
/** The pieces, and the empty cell. */
const MAX_KINDS: number = PIECES.length + 1;
const NEEDS_OBJECTIVE: string =
  "; a board that is not 9 by 9 needs an objective of its size, under a heading, unless its pieces run from A, 0 or 1 with none missing or repeated";
const EXPECTED: string = '"." or 0 for an empty cell, or a piece: #, a letter, or a digit from 1 to 9';

export const isCell = (cell: string): boolean =>
  cell === EMPTY || cell === PIECE || meaning(cell) !== undefined;

const isEmpty = (cell: string): boolean => cell === EMPTY || meaning(cell) === "0";

/** Any sign may be the piece of a board that has no other. */
function vocabularyOf(grids: readonly Grid[]): Vocabulary {
  const extras = new Map([[PIECE, PIECE]]);
  for (const rows of grids) {
    const cells = [...new Set(rows.flatMap((row) => row.cells))];
    const [piece = "", other] = cells.filter((cell) => !isEmpty(cell));
    const isSign = /^(?!\ufffd)[\p{S}\p{P}\p{L}]$/u.test(piece) && !isCell(piece);
    if (isSign && other === undefined) extras.set(piece, PIECE);
    for (const cell of cells.filter(isEmpty)) extras.set(cell, EMPTY);
  }
  const hasEmpties = [...extras.values()].includes(EMPTY);
  return { expected: EXPECTED, extras, spares: hasEmpties ? PIECES : PIECES + EMPTY };
}

const cellsOf = (rows: Grid): string[] => rows.flatMap(({ cells }) => cells);

function checkKinds(count: number, line: number): void {
  if (count <= MAX_KINDS) return;
  const message = `this board has ${count} different pieces, over the limit of ${MAX_KINDS}`;
  throw fault(line, "too-many-pieces", { count, limit: MAX_KINDS }, message);
}

/** Where the objective holds a letter in both cases, the small one is another piece, and gets a free symbol. */
function withCasesApart(board: Grid, goal: Grid, notify: Notify): Grid[] {
  const own = new Set(cellsOf(goal));
  const small = [...own].filter((cell) => /^[a-z]$/.test(cell) && own.has(cell.toUpperCase())).sort();
  const symbolOf = (cell: string): string =>
    isEmpty(cell) ? EMPTY : (meaning(cell) ?? numeral(cell) ?? cell);
  checkKinds(new Set([...own].map(symbolOf)).size + small.length, board[0]!.line);
  if (small.length === 0) return [board, goal];
  const taken = new Set([...own, ...cellsOf(board)].map(symbolOf));
  const free = [...(PIECES + EMPTY)].filter((symbol) => !taken.has(symbol));
  const symbols = new Map(small.map((letter, at) => [letter, free[at] ?? letter]));
  const renamings = [...symbols].map(([letter, symbol]) => `${letter} as ${symbol}`).join(", ");
  const message = `the objective has letters in both cases, which are different pieces; showing ${renamings}`;
  notify("both-cases", goal[0]!.line, message);
  const rename = (cell: string): string => symbols.get(cell) ?? cell;
  return [board, goal].map((rows) => rows.map(({ cells, line }) => listItem(cells.map(rename), line)));
}

/** A board that is a run, and that run in order, in the symbols of `loopoverGoal`. */
function asLoopover(rows: Grid, notify: Notify): Grid[] {
  const [cells, { line, cells: firstRow }] = [cellsOf(rows), rows[0]!];
  checkKinds(cells.length, line);
  const symbols = loopoverGoal([rows.length, firstRow.length]).join("");
  const places = placesInRun(cells)!;
  const [first, last] = [0, cells.length - 1].map((place) => cells[places.indexOf(place)]);
  const shown =
    first === symbols[0] && last === symbols.at(-1) ? "" : `, shown as ${symbols[0]} to ${symbols.at(-1)}`;
  notify("loopover", line, `read as a Loopover, whose objective is ${first} to ${last} in order${shown}`);
  return [places.map((place) => symbols[place]!), [...symbols]].map((each) =>
    cutIntoRows(each, firstRow.length, line),
  );
}

/** Whether every piece is different, in the objective or in a board that needs none. Rule 1 is then the default. */
export function isLoopover(board: Grid, goal: Grid | undefined): boolean {
  const cells = goal && cellsOf(goal);
  return cells ? new Set(cells).size === cells.length : isRun(board);
}

function checkShape(name: string, rows: Grid, [height, width]: Size, vocabulary: Vocabulary): void {
  const isEven = rows.every(({ cells }) => cells.length === rows[0]!.cells.length);
  const hint = isEven ? NEEDS_OBJECTIVE : "";
  for (const [at, row] of rows.entries()) {
    const { length } = row.cells;
    checkCells(row, vocabulary);
    if (length === width) continue;
    const message = `row ${at + 1} of the ${name} has ${plural(length, "cell")}, but needs ${width}${hint}`;
    throw fault(row.line, "grid-row-length", { row: at, length }, message);
  }
  if (rows.length === height) return;
  const message = `the ${name} has ${plural(rows.length, "row")}, but needs ${height}${hint}`;
  throw fault(rows[0]!.line, "grid-row-count", { rows: rows.length }, message);
}

/**
 * Cuts a line that holds a whole board into its rows: at its slashes, or into a square. A line that is
 * short enough to be a row stays one, unless `isWhole`.
 */
export function unfold(item: TextItem, isWhole: boolean): TextItem[] {
  const { cells, text, line } = item;
  const known =
    rowsOfGameId(item) ??
    (isWhole || cells.length > limits.side || text.includes("/") ? rowsOfRun(item) : undefined);
  if (known) return known;
  const bySlash = text.split("/");
  const areRows = bySlash.length === LEVEL_SIDE || (bySlash.length > 1 && /^[.#A-Z\d/]+$/.test(text));
  if (areRows && bySlash[0]!.length > 1) return bySlash.map((row) => listItem([...row], line));
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side) || side < MIN_SIDE || (cells.length <= limits.side && !isWhole)) return [item];
  return cutIntoRows(cells, side, line);
}

function onlyPiece(rows: readonly string[]): string | undefined {
  const pieces = new Set(rows.join("").replaceAll(EMPTY, ""));
  return pieces.size === 1 ? [...pieces][0] : undefined;
}

/** Makes a setup of a board's rows, its objective's if it has one, and the other keys of a record. */
export function toSetup(boardRows: Grid, goalRows: Grid | undefined, rest: Fields, notify: Notify): Setup {
  let grids = [aligned(boardRows)];
  if (goalRows) grids = withCasesApart(grids[0]!, aligned(goalRows), notify);
  else if (isRun(grids[0]!)) grids = asLoopover(grids[0]!, notify);
  const hasGoal = grids.length > 1;
  const vocabulary = vocabularyOf(grids);
  const sizes = grids.map((rows): Size => [rows.length, usualWidth(rows)]);
  // Rows on lines of their own may have lost one, unless an objective agrees with them.
  const isSized = hasGoal || (rest.level == null && boardRows[0]!.line === boardRows[1]?.line);
  const size = isSized && !sizes.some(isLevelSize) ? sizes.at(-1)! : LEVEL_SIZE;
  for (const [at, rows] of grids.entries()) checkShape(at ? "objective" : "board", rows, size, vocabulary);
  const mapped = mapSymbols(grids.flat(), vocabulary);
  const board = mapped.slice(0, size[0]);
  const { goal } = checkTask({
    ...rest,
    board,
    goal: hasGoal ? mapped.slice(size[0]) : undefined,
  });
  const [piece, wanted] = [onlyPiece(board), onlyPiece(goal)];
  const renamed = piece && wanted ? board.map((row) => row.replaceAll(piece, wanted)) : board;
  return checkSetup({ ...rest, board: renamed, goal });
}

function gridOf(record: Fields, key: string, line: number): TextItem[] {
  const value = record[key];
  // No row has a single cell, so such a list holds all the cells.
  const isSingle = (item: unknown): boolean => typeof item === "number" || /^.$/.test(cellText(item));
  const isFlat = Array.isArray(value) && value.filter(isSingle).length >= MIN_SIDE ** 2;
  if (isFlat) return unfold(listItem(value.map(cellText), line), true);
  return rowsOf(record, key, line).flatMap((row, _, rows) => unfold(row, rows.length === 1));
}

/** How a JSON record is read. `givenRule` is for one that names none. */
export function recordShape(givenRule: Rule | undefined, notify: Notify): RecordShape<Game> {
  return {
    rules,
    aliases: ["objective"],
    read(record, moves, line) {
      const board = gridOf(record, "board", line);
      const goalKey = ["goal", "objective"].find((key) => record[key] != null);
      const goal = goalKey === undefined ? undefined : gridOf(record, goalKey, line);
      const usualRule = isLoopover(board, goal) ? 1 : undefined;
      const rule = record.rule ?? (record.level == null ? (givenRule ?? usualRule) : undefined);
      if (rule === undefined && record.level == null) {
        throw fault(line, "record-without-rule", {}, 'this record has no "rule"; add one, or give --rule');
      }
      return { game: engine.replay(toSetup(board, goal, { ...record, rule }, notify), moves) };
    },
  };
}
