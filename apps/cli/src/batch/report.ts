import type { PlayedGame } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { EXIT } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";
import { Printer } from "../terminal/output.js";
import { createStyle, isFancy, type Style } from "../terminal/style.js";
import { printable } from "../terminal/text.js";
import type { Invalid, Messages, Origin } from "./input.js";

/** Prints a batch, as text or as JSON, and keeps the exit status. */
export class Report implements Messages {
  private readonly style: Style = createStyle(isFancy(process.stdout));

  private readonly printer: Printer;

  /** @param beforeOutput clears what is drawn in place on the terminal. */
  constructor(
    private readonly puzzle: TerminalPuzzle,
    private readonly flags: Flags,
    paths: readonly string[],
    private readonly beforeOutput: () => void = () => {},
  ) {
    // Whoever writes to standard input may wait for each answer.
    this.printer = new Printer(process.stdout.isTTY || paths.length === 0 || paths.includes("-"));
  }

  note(text: string): void {
    this.aside(`note: ${text}`);
  }

  error(text: string): void {
    this.aside(`error: ${text}`);
    this.raise(EXIT.badInput);
  }

  raise(status: number): void {
    process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
  }

  async invalid(origin: Origin, invalid: Invalid): Promise<void> {
    const { file, line } = origin;
    this.raise(EXIT.badInput);
    if (this.flags.json) await this.json(origin, { status: "invalid", ...invalid, file, line });
    else this.error(file === undefined ? invalid.error : `${file}: ${invalid.error}`);
  }

  json({ index, id }: Origin, fields: object): Promise<void> {
    return this.print(printable(JSON.stringify({ index, id, ...fields })));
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

  draw(game: PlayedGame): string[] {
    return this.puzzle.draw(game, this.style);
  }

  /** With `--steps`, the board after each move, for JSON. */
  boardsAfter(game: PlayedGame, moves: readonly string[]): (readonly string[])[] | undefined {
    return this.flags.steps ? Array.from(this.positions(game, moves), ([, { board }]) => board) : undefined;
  }

  /** With `--steps`, draws the board before the moves and after each. */
  async drawSteps(game: PlayedGame, moves: readonly string[]): Promise<void> {
    if (!this.flags.steps) return;
    const show = (title: string, position: PlayedGame): Promise<void> =>
      this.print(["", title, ...this.draw(position)].join("\n  "));
    await show("Start", game);
    for (const [move, position] of this.positions(game, moves))
      await show(`Move ${position.moveCount - game.moveCount}: ${move}`, position);
  }

  /** Ends a batch of more than one board with its summary. With `--json`, standard output is for boards alone. */
  async close(boards: number, summary: string): Promise<void> {
    if (boards > 1 && this.flags.json) this.aside(summary);
    else if (boards > 1) await this.print(`\n${summary}`);
    this.printer.flush();
  }

  private *positions(game: PlayedGame, moves: readonly string[]): Generator<readonly [string, PlayedGame]> {
    // A solution is shown whole, even past the allowance.
    let position: PlayedGame = { ...game, setup: { ...game.setup, allowance: null }, status: "playing" };
    for (const move of moves) {
      position = this.puzzle.play(position, move);
      yield [move, position];
    }
  }

  private print(text: string): Promise<void> {
    if (process.stdout.isTTY) this.beforeOutput();
    return this.printer.print(text);
  }

  private aside(text: string): void {
    this.printer.flush();
    this.beforeOutput();
    process.stderr.write(`${printable(text)}\n`);
  }
}
