import { type CommonMessages, commonMessages, countMoves } from "../shared/messages.js";

/** The way an arrow points: right, left, down or up. */
export type Way = "R" | "L" | "D" | "U";

/** Every text of `<cogito-game>`. Where a function takes an `arrow`, it is a name that `arrow` gave. */
export interface CogitoMessages extends CommonMessages {
  time: string;
  level: string;
  /** The label of the mysterious number, and its name for screen readers. Neither explains it. */
  mysteriousLabel: string;
  mysteriousNumber: string;
  board: string;
  objective: string;
  /** Translates the English name of a level's objective. */
  objectiveName: (name: string) => string;
  arrow: (way: Way, line: number) => string;
  tip: string;
  shuffling: string;
  rule: string;
  /** The explanations of rules 1 to 12. */
  rules: readonly string[];
  customRule: string;
  previewTip: string;
  levels: string;
  sound: string;
  played: (move: { arrow: string; moveCount: number; misplaced: number }) => string;
  hinted: (hint: { arrow: string; remaining: number; optimal: boolean }) => string;
  won: (level: number | undefined) => string;
  par: string;
  personalBest: (moves: number, time: string, helped: boolean) => string;
  newBest: string;
  nextLevel: string;
  shuffleAgain: string;
  /** A button of the level picker. `best` is the fewest moves in which it was won. */
  levelButton: (level: number, best: number | undefined, helped: boolean) => string;
  anyLevel: string;
  go: string;
  /** Said of an arrow whose two slides undo each other. */
  cancels: string;
  freePlay: string;
  rows: string;
  columns: string;
  shuffles: string;
  fullShuffle: string;
  /** The objectives of free play. `own` is that of the game in play, where it is neither of the others. */
  goals: Readonly<Record<"block" | "loopover" | "own", string>>;
}

const WAYS: Readonly<Record<Way, readonly [line: string, way: string]>> = {
  R: ["Row", "right"],
  L: ["Row", "left"],
  D: ["Column", "down"],
  U: ["Column", "up"],
};

/** The English texts of `<cogito-game>`: the defaults of its `messages`. */
export const cogitoMessages: CogitoMessages = {
  ...commonMessages,
  title: "Cogito",
  helpText: [
    "Press the arrows, or swipe along a line, until the board matches the objective. Pieces that slide off one end come back at the other.",
    "The arrows behave differently on each level. Work out how, or choose Rule to be told.",
  ],
  helpKeys: [
    ["← ↑ → ↓", "Go to an arrow; Enter presses it"],
    ["R3, L12, D1, U2…", "Press an arrow: its way, then its line"],
    ["H", "Hint; then Enter plays it"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
    ["E, M", "Explain the rule, mute"],
  ],
  time: "Time",
  level: "Level",
  mysteriousLabel: "???",
  mysteriousNumber: "Mysterious number",
  board: "Board",
  objective: "Objective",
  objectiveName: (name) => name,
  arrow: (way, line) => `${WAYS[way][0]} ${line} ${WAYS[way][1]}`,
  tip: "Press the arrows to restore the picture.",
  shuffling: "Shuffling…",
  rule: "Rule",
  rules: [
    "An arrow slides its own line by one cell.",
    "An arrow slides its own line by two cells.",
    "A row's arrow slides the column of that number, and a column's arrow the row.",
    "An arrow slides its own line, but some lines have no arrows.",
    "An arrow slides its own line, but backwards.",
    "An arrow slides its line's mirror image, backwards.",
    "An arrow slides its own line forwards, and its mirror image backwards. On a middle line they cancel.",
    "An arrow slides its own line, then the crossing line of that number.",
    "An arrow slides its own line and its mirror image together.",
    "An arrow slides its own line, then the crossing line. Some lines have no arrows.",
    "An arrow slides its own line and the next one.",
    "An arrow also slides the row two below, or the column two to the left. At the edge, it takes the next line.",
  ],
  customRule: "This game has a rule of its own.",
  previewTip: "Point at an arrow, or tap it once, to see what it does.",
  levels: "Levels",
  sound: "Sound",
  played: ({ arrow, moveCount, misplaced }) =>
    `${arrow}. Move ${moveCount}. Pieces out of place: ${misplaced}.`,
  hinted: ({ arrow, remaining, optimal }) =>
    `Try the arrow “${arrow}”. ${optimal ? "The shortest way takes" : "A way is known in"} ${countMoves(remaining)}.`,
  won: (level) => (level ? `Level ${level} solved!` : "Solved!"),
  par: "Par",
  personalBest: (moves, time, helped) =>
    `Personal best: ${countMoves(moves)}, in ${time}${helped ? ", with help" : ""}.`,
  newBest: "A new record!",
  nextLevel: "Next level",
  shuffleAgain: "Shuffle again",
  levelButton: (level, best, helped) =>
    `Level ${level}${best === undefined ? "" : `, best ${countMoves(best)}`}${helped ? ", with help" : ""}`,
  anyLevel: "Any level",
  go: "Go",
  cancels: "This arrow slides its line both ways, so nothing moves.",
  freePlay: "Free play",
  rows: "Rows",
  columns: "Columns",
  shuffles: "Shuffles",
  fullShuffle: "Full shuffle",
  goals: { block: "Block", loopover: "Loopover", own: "As it is" },
};
