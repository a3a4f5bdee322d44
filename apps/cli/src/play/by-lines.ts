import type { Session } from "@puzzles/kit/session";
import type { Lines } from "../terminal/lines.js";
import { print } from "../terminal/output.js";
import { createStyle } from "../terminal/style.js";
import { attempt, type Table } from "./table.js";

const QUIT_WORDS: readonly string[] = ["quit", "q", "exit"];

/** Plays in plain text: a move or a word on each line, and the board after each change. */
export async function playByLines(table: Table, { getSnapshot }: Session, lines: Lines): Promise<void> {
  const style = createStyle(false);
  const help = `${table.moveHelp} Or type: ${table.actions.map(({ words }) => words[0]).join(", ")}, help, quit.`;
  const show = (): Promise<void> =>
    print(["", ...table.describe(style).map((line) => line.trimEnd()), table.outcome()].join("\n").trimEnd());
  await print(help);
  await show();
  while (!(table.endsOnWin && getSnapshot().game.status === "won")) {
    const line = await lines.next();
    if (line === undefined) return;
    const [, first = "", argument] = /^(\S+)(?:\s+(.+))?$/s.exec(line)!;
    // A letter that is a colour is a move, and not short for a word.
    const word = first.length === 1 && table.isMove(first) ? "" : first.toLowerCase();
    if (QUIT_WORDS.includes(word)) return;
    const action = table.actions.find(
      ({ words }) => words.includes(word) && (argument === undefined || words[0] === "save"),
    );
    const before = getSnapshot().game;
    const message = await attempt(() =>
      word === "help" ? help : action ? action.run(argument) : table.playText(line),
    );
    if (message !== "") await print(message);
    if (getSnapshot().game !== before) await show();
  }
}
