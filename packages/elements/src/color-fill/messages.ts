import { type Modes, parseMove, type ShapeName } from "@puzzles/colorfill-core";
import { settings } from "@puzzles/colorfill-core/settings";
import { type CommonMessages, commonMessages, countMoves } from "../shared/messages.js";

/** Every text of `<color-fill-game>`. Where a function takes a `color`, it is one that `colorName` gave. */
export interface ColorFillMessages extends CommonMessages {
  filled: string;
  jokers: string;
  knight: string;
  newGame: string;
  settings: string;
  colors: string;
  colorName: (letter: string) => string;
  board: (rows: number, columns: number) => string;
  tip: string;
  knightTip: string;
  modeChanged: (knight: boolean) => string;
  preview: (color: string, cells: number) => string;
  played: (move: {
    color: string;
    knight: boolean;
    moveCount: number;
    allowance: number | null;
    percent: number;
    jokersFired: number;
  }) => string;
  hinted: (hint: {
    color: string;
    knight: boolean;
    remaining: number;
    optimal: boolean;
    winnable: "yes" | "no" | "unknown";
    /** Whether the player cannot switch modes. */
    oneMode: boolean;
  }) => string;
  /** `modes` are those that par counts. */
  tightAllowance: (par: number, modes: Modes) => string;
  allow: (allowance: number) => string;
  won: string;
  wonInFewest: string;
  lost: string;
  yourMoves: string;
  minimum: string;
  bestKnown: string;
  /** Says what the `minimum` or `bestKnown` allows for, and whether it is proved. */
  bestNote: (modes: Modes, proved: boolean) => string;
  noWin: (modes: Modes) => string;
  reviewing: string;
  lostGround: string;
  reviewedMove: (move: {
    number: number;
    color: string;
    knight: boolean;
    /** `null` if the game could no longer be won after it. */
    lost: number | null;
    proved: boolean;
  }) => string;
  tryAgain: string;
  rows: string;
  columns: string;
  shape: string;
  /** `own` is the shape of the board in play, where it is none of the others. */
  shapes: Readonly<Record<ShapeName | "rectangle" | "own", string>>;
  allowedModes: string;
  /** `unnamed` is the choice `any`: the player may switch, and par counts side moves. */
  modeChoices: Readonly<Record<Modes | "unnamed", string>>;
  /** The difficulty that leaves the allowance to the default rule. */
  standard: string;
  /** Its field is in percent. */
  winRate: string;
  startRow: string;
  startColumn: string;
  difficulty: string;
  /** `none` labels the checkbox that lifts the move limit. */
  difficulties: Readonly<Record<"easy" | "normal" | "perfect" | "none", string>>;
  allowance: string;
  showSymbols: string;
  togglingHints: string;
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

/** A move as the messages take it. */
export function nameMove(move: string, text: ColorFillMessages): { color: string; knight: boolean } {
  const { color, mode } = parseMove(move);
  return { color: text.colorName(color), knight: mode === "knight" };
}

function inMode(color: string, knight: boolean): string {
  return knight ? `${color} in Knight Mode` : color;
}

function nameColor(letter: string): string {
  return COLOR_NAMES[letter] ?? `Colour ${letter}`;
}

/** The English texts of `<color-fill-game>`: the defaults of its `messages`. */
export const colorFillMessages: ColorFillMessages = {
  ...commonMessages,
  title: "Color Fill",
  helpText: [
    "Make the board one colour before the moves run out. Each move repaints the flood: the outlined cells, joined to the ring by their colour.",
    "In Knight Mode the flood spreads by a chess knight's leaps instead. Where the game offers it, switching is free.",
    "A black disc with a spark is a joker. When its cell changes colour, it paints its four neighbours too.",
  ],
  helpKeys: [
    ["Y, B… or 1, 2…", "Choose a colour"],
    ["K", "Knight Mode"],
    ["H", "Hint; then Enter plays it"],
    ["U or Ctrl+Z", "Undo"],
    ["Ctrl+Y", "Redo"],
    ["Shift+K, H, U", "A colour with that letter"],
  ],
  boardRow: (row, cells) => commonMessages.boardRow(row, cells).replaceAll(".", "hole"),
  error: (error) =>
    error.code === "same-color"
      ? `The flood is already ${nameColor(String(error.params.color))}.`
      : commonMessages.error(error),
  filled: "Filled",
  jokers: "Jokers",
  knight: "Knight",
  newGame: "New",
  settings: "Settings",
  colors: "Colours",
  colorName: nameColor,
  board: (rows, columns) => `Board of ${rows} rows and ${columns} columns`,
  tip: "Flood the board with one colour.",
  knightTip: "The flood leaps like a knight.",
  modeChanged: (knight) => `Knight Mode is ${knight ? "on" : "off"}.`,
  preview: (color, cells) => `${color} takes ${cells === 1 ? "1 cell" : `${cells} cells`}.`,
  played: ({ color, knight, moveCount, allowance, percent, jokersFired }) =>
    `${inMode(color, knight)}. Move ${moveCount}${allowance === null ? "" : ` of ${allowance}`}. ${percent}% filled.` +
    (jokersFired > 0 ? ` Jokers fired: ${jokersFired}.` : ""),
  hinted: ({ color, knight, remaining, optimal, winnable, oneMode }) =>
    `Try ${inMode(color, knight)}. ${optimal ? "The shortest win takes" : "A win is known in"} ${countMoves(remaining)}` +
    (winnable === "yes" ? "." : `, more than you have left.${oneMode ? "" : " Switching modes may help."}`),
  tightAllowance: (par, modes) => `The best known win by ${MODES[modes]} takes ${par}, over your allowance.`,
  allow: (allowance) => `Allow ${countMoves(allowance)}`,
  won: "You won!",
  wonInFewest: "You won, perfectly!",
  lost: "Out of moves",
  yourMoves: "Your moves",
  minimum: "Minimum",
  bestKnown: "Best known",
  bestNote: (modes, proved) =>
    proved
      ? `The minimum is proved, for ${MODES[modes]}.`
      : `The best known with ${MODES[modes]} is not proved shortest.`,
  noWin: (modes) => `The solver found no win with ${MODES[modes]}.`,
  reviewing: "Reviewing your moves…",
  lostGround: "The marked moves lost ground. Choose one to go back to it.",
  reviewedMove: ({ number, color, knight, lost, proved }) =>
    `Move ${number}, ${inMode(color, knight)}` +
    (lost !== 0
      ? `: ${proved ? "lost" : "may have lost"} ${lost === null ? "the game" : countMoves(lost)}`
      : ""),
  tryAgain: "Try again",
  rows: "Rows",
  columns: "Columns",
  shape: "Shape",
  // biome-ignore format: a table
  shapes: {
    rectangle: "Rectangle", heart: "Heart", ring: "Ring", diamond: "Diamond", cross: "Cross", star: "Star",
    butterfly: "Butterfly", own: "As it is",
  },
  allowedModes: "Kinds of move",
  modeChoices: { unnamed: "Any", orthogonal: "Side only", knight: "Knight only", both: "Both, for par" },
  standard: "Standard",
  winRate: `${settings.winRate.label}, in %`,
  startRow: "Start row, from 0",
  startColumn: "Start column, from 0",
  difficulty: "Difficulty",
  difficulties: {
    easy: "Easy",
    normal: "Normal",
    perfect: "Perfect",
    none: "No limit",
  },
  allowance: "Moves allowed",
  showSymbols: "Show a symbol on each colour",
  togglingHints: "Hints may switch Knight Mode",
};
