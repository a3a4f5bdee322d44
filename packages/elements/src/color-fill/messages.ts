import { type Modes, parseMove, type ShapeName } from "@puzzles/colorfill-core";
import { settings } from "@puzzles/colorfill-core/settings";
import type { ReportedError } from "../shared/api.js";
import { CommonMessages, countMoves, type KeyTable, toSentence } from "../shared/messages.js";

/** A move, with the name that `colorName` gave its colour. */
interface NamedMove {
  color: string;
  knight: boolean;
}

interface PlayedMove extends NamedMove {
  moveCount: number;
  allowance: number | null;
  percent: number;
  jokersFired: number;
}

interface HintedMove extends NamedMove {
  remaining: number;
  optimal: boolean;
  winnable: "yes" | "no" | "unknown";
  /** Whether the player cannot switch modes. */
  oneMode: boolean;
}

interface ReviewedMove extends NamedMove {
  number: number;
  /** `null` if the game could no longer be won after it. */
  lost: number | null;
  proved: boolean;
}

// biome-ignore format: a table
const COLOR_NAMES: Readonly<Record<string, string>> = {
  Y: "Yellow", B: "Blue", G: "Green", R: "Red", O: "Orange", P: "Purple", C: "Cyan",
  M: "Magenta", W: "White", T: "Teal", L: "Lime", N: "Navy", V: "Violet", K: "Black",
};

const MODES: Readonly<Record<Modes, string>> = {
  orthogonal: "side moves",
  knight: "knight moves",
  both: "side and knight moves",
};

export function nameMove(move: string, text: ColorFillMessages): NamedMove {
  const { color, mode } = parseMove(move);
  return { color: text.colorName(color), knight: mode === "knight" };
}

function inMode(color: string, knight: boolean): string {
  return knight ? `${color} in Knight Mode` : color;
}

function nameColor(letter: string): string {
  return COLOR_NAMES[letter] ?? `Colour ${letter}`;
}

/** Every text of `<color-fill-game>`. Where a function takes a `color`, it is one that `colorName` gave. */
export class ColorFillMessages extends CommonMessages {
  title: string = "Color Fill";
  helpText: readonly string[] = [
    "Make the board one colour before the moves run out. Each move repaints the flood: the outlined cells, joined to the ring by their colour.",
    "In Knight Mode the flood spreads by a chess knight's leaps instead. Where the game offers it, switching is free.",
    "A black disc with a spark is a joker. When its cell changes colour, it paints its four neighbours too.",
  ];
  helpKeys: KeyTable = [
    ["Y, B… or 1, 2…", "Choose a colour"],
    ["K", "Knight Mode"],
    ["H", "Hint; then Enter plays it"],
    ["U or Ctrl+Z", "Undo"],
    ["Ctrl+Y", "Redo"],
    ["Shift+K, H, U", "A colour with that letter"],
  ];
  override boardRow = (row: number, cells: string): string =>
    `Row ${row}: ${[...cells].join(" ").replaceAll(".", "hole")}`;
  override error = ({ code, params, message }: ReportedError): string =>
    code === "same-color" ? `The flood is already ${nameColor(String(params.color))}.` : toSentence(message);
  filled: string = "Filled";
  jokers: string = "Jokers";
  knight: string = "Knight";
  newGame: string = "New";
  settings: string = "Settings";
  colors: string = "Colours";
  colorName: (letter: string) => string = nameColor;
  board = (rows: number, columns: number): string => `Board of ${rows} rows and ${columns} columns`;
  tip: string = "Flood the board with one colour.";
  knightTip: string = "The flood leaps like a knight.";
  modeChanged = (knight: boolean): string => `Knight Mode is ${knight ? "on" : "off"}.`;
  preview = (color: string, cells: number): string =>
    `${color} takes ${cells === 1 ? "1 cell" : `${cells} cells`}.`;
  played = ({ color, knight, moveCount, allowance, percent, jokersFired }: PlayedMove): string =>
    `${inMode(color, knight)}. Move ${moveCount}${allowance === null ? "" : ` of ${allowance}`}. ${percent}% filled.` +
    (jokersFired > 0 ? ` Jokers fired: ${jokersFired}.` : "");
  hinted = ({ color, knight, remaining, optimal, winnable, oneMode }: HintedMove): string =>
    `Try ${inMode(color, knight)}. ${optimal ? "The shortest win takes" : "A win is known in"} ${countMoves(remaining)}` +
    (winnable === "yes" ? "." : `, more than you have left.${oneMode ? "" : " Switching modes may help."}`);
  /** `modes` are those that par counts. */
  tightAllowance = (par: number, modes: Modes): string =>
    `The best known win by ${MODES[modes]} takes ${par}, over your allowance.`;
  allow = (allowance: number): string => `Allow ${countMoves(allowance)}`;
  won: string = "You won!";
  wonInFewest: string = "You won, perfectly!";
  lost: string = "Out of moves";
  yourMoves: string = "Your moves";
  minimum: string = "Minimum";
  bestKnown: string = "Best known";
  /** Says what the `minimum` or `bestKnown` allows for, and whether it is proved. */
  bestNote = (modes: Modes, proved: boolean): string =>
    proved
      ? `The minimum is proved, for ${MODES[modes]}.`
      : `The best known with ${MODES[modes]} is not proved shortest.`;
  noWin = (modes: Modes): string => `The solver found no win with ${MODES[modes]}.`;
  reviewing: string = "Reviewing your moves…";
  lostGround: string = "The marked moves lost ground. Choose one to go back to it.";
  reviewedMove = ({ number, color, knight, lost, proved }: ReviewedMove): string =>
    `Move ${number}, ${inMode(color, knight)}` +
    (lost !== 0
      ? `: ${proved ? "lost" : "may have lost"} ${lost === null ? "the game" : countMoves(lost)}`
      : "");
  tryAgain: string = "Try again";
  rows: string = "Rows";
  columns: string = "Columns";
  shape: string = "Shape";
  /** `own` is the shape of the board in play, where it is none of the others. */
  // biome-ignore format: a table
  shapes: Readonly<Record<ShapeName | "rectangle" | "own", string>> = {
    rectangle: "Rectangle", heart: "Heart", ring: "Ring", diamond: "Diamond", cross: "Cross", star: "Star",
    butterfly: "Butterfly", own: "As it is",
  };
  allowedModes: string = "Kinds of move";
  /** `unnamed` is the choice `any`: the player may switch, and par counts side moves. */
  modeChoices: Readonly<Record<Modes | "unnamed", string>> = {
    unnamed: "Any",
    orthogonal: "Side only",
    knight: "Knight only",
    both: "Both, for par",
  };
  /** The difficulty that leaves the allowance to the default rule. */
  standard: string = "Standard";
  /** Its field is in percent. */
  winRate: string = `${settings.winRate.label}, in %`;
  startRow: string = "Start row, from 0";
  startColumn: string = "Start column, from 0";
  difficulty: string = "Difficulty";
  /** `none` labels the checkbox that lifts the move limit. */
  difficulties: Readonly<Record<"easy" | "normal" | "perfect" | "none", string>> = {
    easy: "Easy",
    normal: "Normal",
    perfect: "Perfect",
    none: "No limit",
  };
  allowance: string = "Moves allowed";
  showSymbols: string = "Show a symbol on each colour";
  togglingHints: string = "Hints may switch Knight Mode";
}

/** The English texts of `<color-fill-game>`: the defaults of its `messages`. */
export const colorFillMessages: ColorFillMessages = new ColorFillMessages();
