import { CommonMessages, countMoves, type KeyTable } from "../shared/messages.js";

/** The way an arrow points: right, left, down or up. */
export type Way = "R" | "L" | "D" | "U";

const WAYS: Readonly<Record<Way, readonly [line: string, way: string]>> = {
  R: ["Row", "right"],
  L: ["Row", "left"],
  D: ["Column", "down"],
  U: ["Column", "up"],
};

/** Every text of `<cogito-game>`. Where a function takes an `arrow`, it is a name that `arrow` gave. */
export class CogitoMessages extends CommonMessages {
  title: string = "Cogito";
  helpText: readonly string[] = [
    "Press the arrows, or swipe along a line, until the board matches the objective. Pieces that slide off one end come back at the other.",
    "The arrows behave differently on each level. Work out how, or choose Rule to be told.",
  ];
  helpKeys: KeyTable = [
    ["← ↑ → ↓", "Go to an arrow; Enter presses it"],
    ["R3, L12, D1, U2…", "Press an arrow: its way, then its line"],
    ["H", "Hint; then Enter plays it"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
    ["E, M", "Explain the rule, mute"],
  ];
  time: string = "Time";
  level: string = "Level";
  /** The label of the mysterious number, and its name for screen readers. Neither explains it. */
  mysteriousLabel: string = "???";
  mysteriousNumber: string = "Mysterious number";
  board: string = "Board";
  objective: string = "Objective";
  /** Translates the English name of a level's objective. */
  objectiveName = (name: string): string => name;
  arrow = (way: Way, line: number): string => `${WAYS[way][0]} ${line} ${WAYS[way][1]}`;
  tip: string = "Press the arrows to restore the picture.";
  shuffling: string = "Shuffling…";
  rule: string = "Rule";
  /** The explanations of rules 1 to 12. */
  rules: readonly string[] = [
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
  ];
  customRule: string = "This game has a rule of its own.";
  previewTip: string = "Point at an arrow, or tap it once, to see what it does.";
  levels: string = "Levels";
  sound: string = "Sound";
  played = (move: { arrow: string; moveCount: number; misplaced: number }): string =>
    `${move.arrow}. Move ${move.moveCount}. Pieces out of place: ${move.misplaced}.`;
  hinted = ({ arrow, remaining, optimal }: { arrow: string; remaining: number; optimal: boolean }): string =>
    `Try the arrow “${arrow}”. ${optimal ? "The shortest way takes" : "A way is known in"} ${countMoves(remaining)}.`;
  won = (level: number | undefined): string => (level ? `Level ${level} solved!` : "Solved!");
  par: string = "Par";
  personalBest = (moves: number, time: string, helped: boolean): string =>
    `Personal best: ${countMoves(moves)}, in ${time}${helped ? ", with help" : ""}.`;
  newBest: string = "A new record!";
  nextLevel: string = "Next level";
  shuffleAgain: string = "Shuffle again";
  /** A button of the level picker. `best` is the fewest moves in which it was won. */
  levelButton = (level: number, best: number | undefined, helped: boolean): string =>
    `Level ${level}${best === undefined ? "" : `, best ${countMoves(best)}`}${helped ? ", with help" : ""}`;
  anyLevel: string = "Any level";
  go: string = "Go";
  /** Said of an arrow whose two slides undo each other. */
  cancels: string = "This arrow slides its line both ways, so nothing moves.";
  freePlay: string = "Free play";
  rows: string = "Rows";
  columns: string = "Columns";
  shuffles: string = "Shuffles";
  fullShuffle: string = "Full shuffle";
  /** The objectives of free play. `own` is that of the game in play, where it is neither of the others. */
  goals: Readonly<Record<"block" | "loopover" | "own", string>> = {
    block: "Block",
    loopover: "Loopover",
    own: "As it is",
  };
}

/** The English texts of `<cogito-game>`: the defaults of its `messages`. */
export const cogitoMessages: CogitoMessages = new CogitoMessages();
