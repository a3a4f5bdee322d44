import type { AnyGame } from "@puzzles/kit";
import type { Flags } from "../arguments/flags.js";
import { EXIT, raise } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { print, write } from "../terminal/output.js";
import { createStyle, isFancy, type Style } from "../terminal/style.js";
import { moveList, printable } from "../terminal/text.js";
import type { BoardTask, Invalid, Messages, Origin } from "./input.js";

/** Prints a batch, as text or as JSON. */
export class Report implements Messages {
  private readonly style: Style = createStyle(isFancy(process.stdout));

  /** @param beforeOutput clears what is drawn in place on the terminal. */
  constructor(
    private readonly puzzle: TerminalPuzzle,
    private readonly flags: Flags,
    private readonly beforeOutput: () => void = () => {},
  ) {}

  note(text: string): void {
    this.aside(`note: ${text}`);
  }

  error(text: string): void {
    this.aside(`error: ${text}`);
    raise(EXIT.badInput);
  }

  /** Tells of a bad board on standard error. */
  refuse({ file }: Origin, { error }: Invalid): void {
    this.error(file === undefined ? error : `${file}: ${error}`);
  }

  async invalid(origin: Origin, invalid: Invalid): Promise<void> {
    if (!this.flags.json) return this.refuse(origin, invalid);
    raise(EXIT.badInput);
    await this.json(origin, { status: "invalid", ...invalid, file: origin.file, line: origin.line });
  }

  /** Prints a board's line of JSON. With `--steps`, it ends in the board after each of these moves. */
  async json(
    { index, id }: Origin,
    fields: object,
    steps?: readonly [AnyGame, readonly string[]],
  ): Promise<void> {
    const line = printable(JSON.stringify({ index, id, ...fields }));
    if (!steps || !this.flags.steps) return this.print(line);
    await this.print(`${line.slice(0, -1)},"steps":[`, "");
    // One by one, since a long game's boards are more than a string can hold.
    let comma = "";
    for (const [, position] of this.positions(...steps)) {
      await this.print(comma + printable(JSON.stringify(this.positionOf(position))), "");
      comma = ",";
    }
    await this.print("]}");
  }

  /** Prints a line of JSON from within a search, which cannot wait. */
  trace(fields: object): void {
    if (process.stdout.isTTY) this.beforeOutput();
    write(`${printable(JSON.stringify(fields))}\n`);
  }

  /** Prints a board's headline, and indents the lines below it. */
  text({ index, id }: Origin, headline: string, lines: readonly string[]): Promise<void> {
    const label =
      id === undefined
        ? ""
        : ` (${printable(typeof id === "string" ? id : JSON.stringify(id)).slice(0, 60)})`;
    return this.print(
      [
        `${this.style.bold(`Board ${index + 1}`)}${label}: ${headline}`,
        ...lines.map((line) => `  ${line}`),
      ].join("\n"),
    );
  }

  /** Draws a position of a task's board, in its file's own numbers if it has any. */
  draw({ numbering }: BoardTask, game: AnyGame): string[] {
    if (!numbering) return this.puzzle.draw(game, this.style);
    const rows = (this.positionOf(game) as string[]).map((row) => numbering.asWritten([...row]));
    const width = rows.flat().reduce((most, cell) => Math.max(most, cell.length), 0);
    return rows.map((row) => row.map((cell) => cell.padStart(width)).join(" "));
  }

  /** With `--steps`, draws the board before the moves and after each. */
  async drawSteps(task: BoardTask, game: AnyGame, moves: readonly string[]): Promise<void> {
    if (!this.flags.steps) return;
    const show = (title: string, position: AnyGame): Promise<void> =>
      this.print(["", title, ...this.draw(task, position)].join("\n  "));
    await show("Start", game);
    for (const [move, position] of this.positions(game, moves))
      await show(
        `Move ${position.moveCount - game.moveCount}: ${moveList(task.numbering?.asWritten([move]) ?? [move])}`,
        position,
      );
  }

  /** Ends a batch of more than one board with its summary. With `--json`, standard output is for boards alone. */
  async close(boards: number, summary: string): Promise<void> {
    if (boards > 1 && this.flags.json) this.aside(summary);
    else if (boards > 1) await this.print(`\n${summary}`);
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

  private print(text: string, end?: string): Promise<void> {
    if (process.stdout.isTTY) this.beforeOutput();
    return print(text, end);
  }

  private aside(text: string): void {
    this.beforeOutput();
    process.stderr.write(`${printable(text)}\n`);
  }
}
