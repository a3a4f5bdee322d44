import type { AnyGame } from "@puzzles/kit";
import type { Flags } from "../arguments/flags.js";
import { EXIT, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { print, printAside, printError } from "../terminal/output.js";
import { style } from "../terminal/style.js";
import { counted, figure, moveList, printable } from "../terminal/text.js";
import { type BoardTask, type Failure, inFile, type Origin } from "./input.js";

/** Prints a batch, as text or as JSON. */
export class Report {
  /** How many boards have each status. */
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly puzzle: TerminalPuzzle,
    private readonly flags: Flags,
  ) {}

  count(status: string): void {
    this.counts.set(status, (this.counts.get(status) ?? 0) + 1);
  }

  async failure(origin: Origin, failure: Failure): Promise<void> {
    const { file, line } = origin;
    const isInvalid = failure.status === "invalid";
    this.count(failure.status);
    raise(isInvalid ? EXIT.badInput : EXIT.unsolved);
    if (this.flags.json) await this.json(origin, { ...failure, ...(isInvalid && { file, line }) });
    else if (isInvalid) printError(inFile(file, failure.error));
    else await this.text(origin, "failed", [printable(failure.error)]);
  }

  /** Prints a board's line of JSON. With `--steps`, it ends in the board after each of these moves. */
  async json(
    { index, id }: Origin,
    fields: object,
    steps?: readonly [AnyGame, readonly string[]],
  ): Promise<void> {
    const line = printable(JSON.stringify({ index, id, ...fields }));
    if (!steps || !this.flags.steps) return print(line);
    await print(`${line.slice(0, -1)},"steps":[`, "");
    // One by one, since a long game's boards are more than a string can hold.
    let comma = "";
    for (const [, position] of this.positions(...steps)) {
      await print(comma + printable(JSON.stringify(this.positionOf(position))), "");
      comma = ",";
    }
    await print("]}");
  }

  /** Prints a board's headline, and indents the lines below it. */
  text({ index, id }: Origin, headline: string, lines: readonly string[]): Promise<void> {
    const name = typeof id === "string" ? id : JSON.stringify(id);
    const label = id === undefined ? "" : ` (${printable(name).slice(0, 60)})`;
    return print([`${style.bold(`Board ${index + 1}`)}${label}: ${headline}`, ...lines].join("\n  "));
  }

  /** Draws a position of a task's board, in its file's own numbers if it has any. */
  draw({ numbering }: BoardTask, game: AnyGame): string[] {
    if (!numbering) return this.puzzle.draw(game);
    const rows = (this.positionOf(game) as string[]).map((row) => numbering.asWritten([...row]));
    const width = rows.flat().reduce((most, cell) => Math.max(most, cell.length), 0);
    return rows.map((row) => row.map((cell) => cell.padStart(width)).join(" "));
  }

  /** With `--steps`, draws the board before the moves and after each. */
  async drawSteps(task: BoardTask, game: AnyGame, moves: readonly string[]): Promise<void> {
    if (!this.flags.steps) return;
    const show = (title: string, position: AnyGame): Promise<void> =>
      print(["", title, ...this.draw(task, position)].join("\n  "));
    await show("Start", game);
    let count = 0;
    for (const [move, position] of this.positions(game, moves))
      await show(`Move ${++count}: ${moveList(task.numbering?.asWritten([move]) ?? [move])}`, position);
  }

  /** Such as ["3 won", "1 invalid"], for those of these statuses that some board has. */
  tally(...statuses: readonly string[]): string[] {
    return statuses.flatMap((each) =>
      this.counts.has(each) ? `${figure(this.counts.get(each)!)} ${each}` : [],
    );
  }

  /** Ends a batch of more than one board with its summary. With `--json`, standard output is for boards alone. */
  async close(summary: string): Promise<void> {
    const boards = [...this.counts.values()].reduce((sum, count) => sum + count, 0);
    const text = `${counted(boards, "board")}: ${summary}`;
    if (boards > 1 && this.flags.json) printAside(text);
    else if (boards > 1) await print(`\n${text}`);
  }

  /** A game's board, or its state in a puzzle of the user's own. */
  positionOf(game: AnyGame): unknown {
    return Object(game)[this.puzzle.positionKey];
  }

  private *positions(game: AnyGame, moves: readonly string[]): Generator<readonly [string, AnyGame]> {
    // A solution is shown whole, even past the move limit.
    let position: AnyGame = { ...game, setup: { ...game.setup, allowance: null }, status: "playing" };
    for (const move of moves) {
      position = this.puzzle.play(position, move);
      yield [move, position];
    }
  }
}
