import type { Flags } from "../arguments/flags.js";
import { ENDING_SIGNALS, EXIT, exitBySignal, isUsersFault } from "../exit.js";
import type { KeyboardView, PlayContext, TerminalPuzzle, TerminalView } from "../games/types.js";
import { Lines } from "../terminal/lines.js";
import { print, printAside } from "../terminal/output.js";
import { Screen } from "../terminal/screen.js";
import { createStyle, isFancy } from "../terminal/style.js";
import { moveList } from "../terminal/text.js";
import { playByKeys } from "./by-keys.js";
import { playByLines } from "./by-lines.js";
import type { Opening } from "./opening.js";
import { SaveFile } from "./save-file.js";

/** Saves before the screen is given back, which can fail after a hang-up, and says so afterwards. */
function saveOnExit({ session, file }: PlayContext): void {
  let message = "";
  for (const signal of ENDING_SIGNALS) process.on(signal, exitBySignal);
  process.prependListener("exit", () => {
    try {
      message = file.autosave();
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      message = `error: ${error.message}. The moves were: ${moveList(session.getSnapshot().moves)}`;
      process.exitCode = EXIT.badInput;
    }
  });
  process.on("exit", () => message && printAside(message));
}

async function playWith(view: TerminalView, context: PlayContext): Promise<void> {
  const { session, flags, lines } = context;
  const screen = lines ? undefined : new Screen();
  if ((flags.save ?? flags.resume) !== undefined) saveOnExit(context);
  if (!screen) return playByLines(view, session, lines!);
  await playByKeys(view as KeyboardView, screen).finally(() => screen.close());
  await print([...view.describe(createStyle(true)), view.outcome()].join("\n").trimEnd());
}

/** `puzzles GAME -g false`: plays until the player leaves. */
export async function playInTerminal(
  puzzle: TerminalPuzzle,
  flags: Flags,
  { session, path }: Opening,
): Promise<void> {
  session.pause();
  await session.ready;
  const resumed = flags.resume === undefined ? undefined : { path };
  const file = new SaveFile(puzzle, session, { named: flags.save, resumed });
  const lines = !puzzle.path && isFancy(process.stdin) && isFancy(process.stdout) ? undefined : new Lines();
  const context = { puzzle, session, flags, lines, file };
  try {
    const view = await puzzle.openView(context);
    session.resume();
    if (view) await playWith(view, context);
  } finally {
    lines?.close();
  }
}
