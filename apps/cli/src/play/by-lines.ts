import type { Session } from "@puzzles/kit/session";
import type { TerminalView } from "../games/types.js";
import type { Lines } from "../terminal/lines.js";
import { print } from "../terminal/output.js";
import { createStyle, isFancy } from "../terminal/style.js";
import { attempt } from "./actions.js";

const QUIT_WORDS: readonly string[] = ["quit", "q", "exit"];

/** Plays in plain text: a move or a word on each line, and the board after each change. */
export async function playByLines(view: TerminalView, session: Session, lines: Lines): Promise<void> {
  const { getSnapshot } = session;
  const style = createStyle(isFancy(process.stdout));
  const help = `${view.moveHelp}\nOr type: ${view.actions.map(({ words }) => words[0]).join(", ")}, help, quit.`;
  const show = (): Promise<void> =>
    print(["", ...view.describe(style).map((line) => line.trimEnd()), view.outcome()].join("\n").trimEnd());
  await print(help);
  await show();
  while (view.goesOnAfterWin || getSnapshot().game.status !== "won") {
    const line = await lines.next();
    if (line === undefined) return;
    const [, first = "", argument] = /^(\S+)(?:\s+(.+))?$/s.exec(line)!;
    // A move comes before an action of the same name, which "/" then still reaches.
    const word = view.isMove?.(line) ? "" : first.toLowerCase().replace(/^\//, "");
    if (QUIT_WORDS.includes(word) && argument === undefined) return;
    const action = view.actions.find(
      ({ words }) => words.includes(word) && (argument === undefined || words[0] === "save"),
    );
    const before = getSnapshot().game;
    const step = (): string | Promise<string> => {
      if (action) return action.run(argument);
      session.play(view.moveOf?.(line) ?? line);
      return "";
    };
    const message = word === "help" ? help : await attempt(step);
    if (message !== "") await print(message);
    if (getSnapshot().game !== before) await show();
  }
}
