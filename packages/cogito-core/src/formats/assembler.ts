import { quote } from "@puzzles/kit/internal";
import type { CommentItem, Entry, Notify, TextItem } from "@puzzles/kit/reading";
import { entryOf, fault, UNDECODED } from "@puzzles/kit/reading";
import { createGame, type Game } from "../game.js";
import type { Rule } from "../rule-table.js";
import type { Setup } from "../setup.js";
import { type Grid, isLoopover, toSetup } from "./grid.js";
import { isRun, rowsOfRun } from "./loopover.js";

/** What a title says about the grids around it. */
export interface Heading {
  readonly rule?: number;
  readonly level?: number;
  /** What the next grid is. */
  readonly role?: "board" | "goal";
}

const RULE: RegExp = /\brule(?: ?(?:no|number))?[\s:=#.,;"'*]{0,6}(-?\d+(?:\.\d+)?)/i;
const LEVEL: RegExp = new RegExp(RULE.source.replace("rule", "level"), "i");
const GOAL: RegExp =
  /\b(?:objective|goal|target|(?:solved|final|end) (?:state|position|board|grid))\b|^\W*solved[\s:=,;*"]*$/i;
const BOARD: RegExp = /\b(?:board|start|initial|current|position|puzzle|state|shuffled|scrambled?|mixed)\b/i;
/** A row whose pieces happen to spell a word. */
const ROW: RegExp = /^(?=.*[.#])[.#A-Z\d]{9}$/;
const ONLY_LABELS: RegExp =
  /^(?:[\W\d_]|\b(?:rule|level|objective|goal|target|solved|scrambled|board|the|cogito)(?![a-z]))*$/i;

/** Reads a title. A comment counts only if it is nothing but such words, as "# Rule 4" is. */
export function headingOf({ kind, text }: TextItem | CommentItem): Heading | undefined {
  if (text.length > 200 || ROW.test(text) || (kind === "comment" && !ONLY_LABELS.test(text)))
    return undefined;
  // A no-break space in another encoding must not hide the number after it.
  const spaced = text.replaceAll(UNDECODED, " ");
  const [rule, level] = [RULE, LEVEL].map((pattern) => pattern.exec(spaced)?.map(Number)[1]);
  const words = text.match(/\p{L}+/gu)?.length ?? 0;
  // "Goal state" and "The objective is" name a grid; "my goal is to finish level 3 today" does not.
  const isGoal =
    GOAL.test(text) && (words <= 3 || /:[\s,;]*$/.test(text)) && !/\d+ moves|\band\b/i.test(text);
  const role = isGoal ? "goal" : BOARD.test(text) && words <= 3 ? "board" : undefined;
  return (rule ?? level ?? role) === undefined ? undefined : { rule, level, role };
}

/** What has been gathered of one game. */
interface PartialGame {
  rule?: number;
  level?: number;
  board?: Grid;
  goal?: Grid;
}

/** Puts headings and grids together into games. A board waits, since its objective may follow. */
export class Assembler {
  private current: PartialGame = {};
  /** Headings since the last grid. The next grid, or the end, shows which game they belong to. */
  private pending: Heading = {};
  private pendingLine = 0;
  private lastRule: number | undefined;
  private lastGoal: Grid | undefined;

  constructor(
    private readonly givenRule: Rule | undefined,
    private readonly notify: Notify,
  ) {}

  *addTitle(item: TextItem | CommentItem): Generator<Entry<Game>> {
    const heading = headingOf(item);
    if (!heading && item.kind === "text")
      this.notify("title", item.line, `skipping titles, such as ${quote(item.text)}`);
    if (!heading) return;
    const { rule, level, role } = heading;
    // Two rules in a row: the first was written below its board.
    if (rule !== undefined && this.pending.rule !== undefined && this.current.board) yield* this.finish();
    const kept = this.pending;
    this.pending = { rule: rule ?? kept.rule, level: level ?? kept.level, role: role ?? kept.role };
    this.pendingLine = item.line;
  }

  *addGrid(rows: Grid): Generator<Entry<Game>> {
    if (this.isRuleBelowBoard(rows[0]!.line)) yield* this.finish();
    const { role = "board", ...stated } = this.pending;
    this.pending = {};
    const isNew =
      this.current[role] !== undefined ||
      (stated.rule !== undefined && this.current.rule !== undefined && stated.rule !== this.current.rule);
    if (isNew) {
      const isBare = role === "board" && !this.current.goal && (stated.rule ?? stated.level) === undefined;
      const message =
        'this grid is read as another board; a line "Objective" above it would make it the objective';
      if (isBare && !isRun(rows)) this.notify("next-board", rows[0]!.line, message);
      yield* this.finish();
    }
    this.current[role] = rows;
    this.current.rule ??= stated.rule;
    this.current.level ??= stated.level;
  }

  /** Ends the game being gathered, with any headings below it. */
  *finish(): Generator<Entry<Game>> {
    const { current, pending } = this;
    [this.current, this.pending] = [{}, {}];
    const line = (current.board ?? current.goal)?.[0]?.line;
    if (line === undefined) return;
    // Without an objective, lines that are each a Loopover cannot be the rows of one board.
    const lines = current.goal ? [] : current.board!.map(rowsOfRun);
    const boards = lines.length > 0 && lines.every(Boolean) ? lines : [current.board];
    for (const board of boards) yield this.entryOf({ ...current, board }, pending, board?.[0]?.line ?? line);
  }

  private entryOf(game: PartialGame, pending: Heading, line: number): Entry<Game> {
    return entryOf(line, () => {
      const message = "no grid follows this heading of an objective";
      if (pending.role === "goal") throw fault(this.pendingLine, "missing-objective", {}, message);
      return { game: createGame(this.setupOf({ ...game, rule: game.rule ?? pending.rule }, line)) };
    });
  }

  /** Whether the pending rule touches a board that has none, and stands apart from the grid at `next`. */
  private isRuleBelowBoard(next: number): boolean {
    const { current, pending, pendingLine } = this;
    const touchesOnlyBoard = current.board?.at(-1)?.line === pendingLine - 1 && next > pendingLine + 1;
    return touchesOnlyBoard && current.rule === undefined && pending.rule !== undefined && !pending.role;
  }

  private setupOf({ rule: stated, level: titled, board, goal }: PartialGame, line: number): Setup {
    if (board === undefined) throw fault(line, "objective-alone", {}, "this objective has no board");
    // No level is a Loopover, so above one, "Level 3" is only a title.
    const level = !goal && isRun(board) ? undefined : titled;
    const own = stated ?? this.givenRule;
    const rule = own ?? (level === undefined ? this.lastRule : undefined);
    this.lastRule = stated ?? this.lastRule;
    const note = (code: string, message: string): void => this.notify(code, line, message);
    const byLevel = own === undefined && level !== undefined;
    if (this.givenRule !== undefined && own !== this.givenRule)
      note("own-rule", `this board says that it has rule ${stated}, so the given rule is not used`);
    if (byLevel)
      note("level", `the rule${goal ? " is that" : " and the objective are those"} of level ${level}`);
    else if (own === undefined && rule !== undefined)
      note("same-rule", `this board has no rule of its own, and takes rule ${rule} from above`);
    // Checked first, so that a damaged grid is reported whether or not it has a rule.
    const setup = toSetup(board, goal, byLevel ? { level } : { rule: rule ?? 1 }, this.notify);
    if (rule === undefined && level === undefined) {
      const message = 'this board has no rule; give --rule, or a line such as "Rule 1" above it';
      if (!isLoopover(board, goal)) throw fault(line, "board-without-rule", {}, message);
      note(
        "loopover-rule",
        "no rule is given, and every piece is different, so the rule is 1, as in Loopover",
      );
    }
    if (!goal && this.lastGoal && !isRun(board))
      note("default-objective", "this board has no objective of its own, so it has the default one");
    this.lastGoal = goal ?? this.lastGoal;
    return setup;
  }
}
