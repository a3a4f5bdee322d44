import { type Entry, errorEntry, fault, gameEntry, type Notify } from "@puzzles/kit/reading";
import { createGame, type Game } from "../game.js";
import type { Setup } from "../setup.js";
import { type Grid, toSetup } from "./grid.js";
import type { Heading } from "./headings.js";
import type { ReadOptions } from "./options.js";

/** What has been gathered of one game. */
interface Draft {
  rule?: number;
  level?: number;
  board?: Grid;
  goal?: Grid;
}

/** Puts headings and grids together into games. A board waits, since its objective may follow. */
export class Assembler {
  private draft: Draft = {};
  /** Headings since the last grid. The next grid, or the end, shows which game they belong to. */
  private pending: Heading = {};
  private pendingLine = 0;
  private lastRule: number | undefined;
  private lastGoal: Grid | undefined;

  constructor(
    private readonly options: ReadOptions,
    private readonly notify: Notify,
  ) {}

  *addHeading({ rule, level, role }: Heading, line: number): Generator<Entry<Game>> {
    const { pending } = this;
    // Two rules in a row: the first was written below its board.
    if (rule !== undefined && pending.rule !== undefined && this.draft.board) yield* this.finish();
    const kept = this.pending;
    this.pending = { rule: rule ?? kept.rule, level: level ?? kept.level, role: role ?? kept.role };
    this.pendingLine = line;
  }

  *addGrid(rows: Grid): Generator<Entry<Game>> {
    if (this.isRuleBelowBoard(rows[0]!.line)) yield* this.finish();
    const { role = "board", ...stated } = this.pending;
    this.pending = {};
    const isNew =
      this.draft[role] !== undefined ||
      (stated.rule !== undefined && this.draft.rule !== undefined && stated.rule !== this.draft.rule);
    if (isNew) {
      const isBare = role === "board" && !this.draft.goal && (stated.rule ?? stated.level) === undefined;
      const message =
        'this grid is read as another board; a line "Objective" above it would make it the objective';
      if (isBare) this.notify("next-board", rows[0]!.line, message);
      yield* this.finish();
    }
    this.draft[role] = rows;
    this.draft.rule ??= stated.rule;
    this.draft.level ??= stated.level;
  }

  /** Ends the game being gathered, with any headings below it. */
  *finish(): Generator<Entry<Game>> {
    const { draft, pending } = this;
    [this.draft, this.pending] = [{}, {}];
    const line = (draft.board ?? draft.goal)?.[0]?.line;
    if (line === undefined) return;
    try {
      const message = "no grid follows this heading of an objective";
      if (pending.role === "goal") throw fault(this.pendingLine, "missing-objective", {}, message);
      yield gameEntry(createGame(this.setupOf({ ...draft, rule: draft.rule ?? pending.rule }, line)), line);
    } catch (error) {
      yield errorEntry(error, line);
    }
  }

  /** Whether the pending rule touches a board that has none, and stands apart from the grid at `next`. */
  private isRuleBelowBoard(next: number): boolean {
    const { draft, pending, pendingLine } = this;
    const touchesOnlyBoard = draft.board?.at(-1)?.line === pendingLine - 1 && next > pendingLine + 1;
    return touchesOnlyBoard && draft.rule === undefined && pending.rule !== undefined && !pending.role;
  }

  private setupOf({ rule: stated, level, board, goal }: Draft, line: number): Setup {
    if (board === undefined) throw fault(line, "objective-alone", {}, "this objective has no board");
    const own = stated ?? this.options.rule;
    const rule = own ?? (level === undefined ? this.lastRule : undefined);
    this.lastRule = stated ?? this.lastRule;
    const note = (code: string, message: string): void => this.notify(code, line, message);
    const byLevel = own === undefined && level !== undefined;
    if (this.options.rule !== undefined && own !== this.options.rule)
      note("own-rule", `this board says that it has rule ${stated}, so the given rule is not used`);
    if (byLevel)
      note("level", `the rule${goal ? " is that" : " and the objective are those"} of level ${level}`);
    else if (own === undefined && rule !== undefined)
      note("same-rule", `this board has no rule of its own, and takes rule ${rule} from above`);
    // Checked first, so that a damaged grid is reported whether or not it has a rule.
    const setup = toSetup(board, goal, byLevel ? { level } : { rule: rule ?? 1 });
    if (rule === undefined && level === undefined) {
      const message = 'this board has no rule; give --rule, or a line such as "Rule 1" above it';
      throw fault(line, "board-without-rule", {}, message);
    }
    if (!goal && this.lastGoal)
      note("default-objective", "this board has no objective of its own, so it has the default one");
    this.lastGoal = goal ?? this.lastGoal;
    return setup;
  }
}
