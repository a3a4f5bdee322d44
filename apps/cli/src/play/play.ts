import type { Session } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { ENDING_SIGNALS, EXIT, exitBySignal, isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { GAMES } from "../games/registry.js";
import { Lines } from "../terminal/lines.js";
import { print, printAside } from "../terminal/output.js";
import { QUIT_KEYS, Screen } from "../terminal/screen.js";
import { isFancy, style } from "../terminal/style.js";
import { moveList } from "../terminal/text.js";
import { SaveFile } from "./save-file.js";
import { type Action, attempt, type KeyboardView, type View } from "./view.js";

const QUIT_WORDS: readonly string[] = ["quit", "q", "exit"];
const KEY_LABELS: Readonly<Record<string, string>> = {
  return: "Enter",
  backspace: "Bksp",
  "ctrl-p": "Ctrl-P",
  escape: "Esc",
  tab: "Tab",
  "ctrl-s": "Ctrl-S",
};

/** Only a step that takes longer than this is announced. */
const PATIENCE_MS: number = 150;

function textOf(view: View): string {
  return [...view.describe().map((line) => line.trimEnd()), view.outcome()].join("\n").trimEnd();
}

/** Plays in plain text: a move or a word on each line, and the board after each change. */
async function playByLines(view: View, lines: Lines): Promise<void> {
  const actions = view.actions();
  const help = `${view.moveHelp}\nOr type: ${actions.map(({ words }) => words[0]).join(", ")}, help, quit.`;
  await print(`${help}\n\n${textOf(view)}`);
  while (view.goesOnAfterWin || view.now.game.status !== "won") {
    const line = await lines.next();
    if (line === undefined) return;
    const [, first = "", argument] = /^(\S+)(?:\s+(.+))?$/s.exec(line)!;
    // A move comes before an action of the same name, which "/" then still reaches.
    const word = view.isMove?.(line) ? "" : first.toLowerCase().replace(/^\//, "");
    if (QUIT_WORDS.includes(word) && argument === undefined) return;
    const action = actions.find(
      ({ words }) => words.includes(word) && (argument === undefined || words[0] === "save"),
    );
    const before = view.now.game;
    const step = (): string | Promise<string> => {
      if (action) return action.run(argument);
      view.session.play(view.moveOf?.(line) ?? line);
      return "";
    };
    const message = word === "help" ? help : await attempt(step);
    if (message !== "") await print(message);
    if (view.now.game !== before) await print(`\n${textOf(view)}`);
  }
}

function legend(view: KeyboardView): string[] {
  const shown: Omit<Action, "run">[] = view.actions().filter(({ isHidden }) => !isHidden);
  return [...shown, { words: ["quit"], keys: QUIT_KEYS }].map(({ words, keys, label = words[0] }) => {
    const key = keys.find((each) => !view.usesKey(each))!;
    return `${style.bold((KEY_LABELS[key] ?? key).padEnd(6))} ${label}`;
  });
}

/** Plays with single keys, and redraws in place. */
async function playByKeys(view: KeyboardView, screen: Screen): Promise<void> {
  const show = (message: string): void => {
    screen.frame = () => view.render(legend(view), `${view.outcome()} ${message}`.trim());
    screen.draw();
  };
  show("");
  for (;;) {
    const key = await screen.nextKey();
    if (!view.usesKey(key) && QUIT_KEYS.includes(key)) return;
    const action = view.usesKey(key) ? undefined : view.actions().find(({ keys }) => keys.includes(key));
    const notice = setTimeout(show, PATIENCE_MS, "Thinking…");
    show(await attempt(() => (action ? action.run() : view.pressKey(key))));
    clearTimeout(notice);
  }
}

/** Saves before the screen is given back, which can fail after a hang-up, and says so afterwards. */
function saveOnExit(view: View): void {
  let message = "";
  for (const signal of ENDING_SIGNALS) process.on(signal, exitBySignal);
  process.prependListener("exit", () => {
    try {
      message = view.file.autosave();
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      message = `error: ${error.message}. The moves were: ${moveList(view.now.moves)}`;
      process.exitCode = EXIT.badInput;
    }
  });
  process.on("exit", () => message && printAside(message));
}

/** `puzzles GAME -g false`: plays until the player leaves. `resumed` is the save that the session came from. */
export async function playInTerminal(
  puzzle: TerminalPuzzle,
  flags: Flags,
  session: Session,
  resumed?: string,
): Promise<void> {
  session.pause();
  await session.ready;
  const { GameView } = await (puzzle.path ? import("../games/own/view.js") : GAMES[puzzle.name]!.loadView());
  const view = new GameView(
    puzzle as never,
    session as never,
    flags,
    new SaveFile(puzzle, session, flags, resumed),
  );
  const lines =
    "render" in view && isFancy(process.stdin) && isFancy(process.stdout) ? undefined : new Lines();
  try {
    if (view.showMenu && !(await view.showMenu(lines))) return;
    session.resume();
    const input = lines ?? new Screen();
    if ((flags.save ?? flags.resume) !== undefined) saveOnExit(view);
    if (input instanceof Lines) return await playByLines(view, input);
    await playByKeys(view as KeyboardView, input).finally(() => input.close());
    await print(textOf(view));
  } finally {
    lines?.close();
  }
}
