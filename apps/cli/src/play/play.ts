import type { Session } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { ENDING_SIGNALS, EXIT, exitBySignal, isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { GAMES } from "../games/registry.js";
import { Lines } from "../terminal/lines.js";
import { print, printAside } from "../terminal/output.js";
import { Screen } from "../terminal/screen.js";
import { isFancy, style } from "../terminal/style.js";
import { moveList } from "../terminal/text.js";
import { SaveFile } from "./save-file.js";
import { type Action, attempt, type KeyboardView, View } from "./view.js";

/** Only a step that takes longer than this is announced. */
const PATIENCE_MS: number = 150;

function textOf(view: View): string {
  return [...view.describe().map((line) => line.trimEnd()), view.outcome()].join("\n").trimEnd();
}

/** The action that a typed word stands for. In a game that has keys, it may also be the action's key. */
function actionOf(view: View, word: string): Action | undefined {
  const key = "render" in view ? word.toUpperCase() : "";
  return view
    .actions()
    .find(({ name, aliases, keys }) => word === name || aliases?.includes(word) || keys.includes(key));
}

/** Carries out a typed line. A move comes before an action of the same name, which "/" then still reaches. */
function obey(view: View, line: string): string | Promise<string> {
  const [, first = "", argument] = /^(\S+)(?:\s+(.+))?$/s.exec(line)!;
  const word = view.isMove(line) ? "" : first.toLowerCase().replace(/^\//, "");
  const action = actionOf(view, word);
  if (action && (argument === undefined || action.name === "save")) return action.run(argument);
  view.session.play(view.moveOf?.(line) ?? line);
  return "";
}

/** Plays in plain text: a move or a word on each line, and the board after each change. */
async function playByLines(view: View, lines: Lines): Promise<void> {
  const words = view.actions().map(({ name }) => name);
  const help = `${view.moveHelp}\nOr type: help, ${words.join(", ")}.`;
  await print(`${help}\n\n${textOf(view)}`);
  while (!view.hasQuit && (view.goesOnAfterWin || view.now.game.status !== "won")) {
    const line = await lines.next();
    if (line === undefined) return;
    const before = view.now.game;
    const wantsHelp = /^\/?help\b/i.test(line) && !view.isMove(line);
    const message = wantsHelp ? help : await attempt(() => obey(view, line));
    if (message !== "") await print(message);
    if (view.now.game !== before) await print(`\n${textOf(view)}`);
  }
}

function legend(view: KeyboardView): string[] {
  const shown = view.actions().filter(({ isHidden }) => !isHidden);
  return shown.map(({ name, keys, label = name }) => {
    const key = keys.find((each) => !view.usesKey(each)) ?? keys[0]!;
    return `${style.bold(key.padEnd(6))} ${label}`;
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
    const action = view.usesKey(key) ? undefined : view.actions().find(({ keys }) => keys.includes(key));
    const notice = setTimeout(show, PATIENCE_MS, "Thinking…");
    const message = await attempt(() => (action ? action.run() : view.pressKey(key)));
    clearTimeout(notice);
    if (view.hasQuit) return;
    show(message);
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
  const GameView = puzzle.path ? View : (await GAMES[puzzle.name]!.loadView()).GameView;
  const view = new GameView(puzzle, session, flags, new SaveFile(puzzle, session, flags, resumed));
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
    process.stdin.destroy();
  }
}
