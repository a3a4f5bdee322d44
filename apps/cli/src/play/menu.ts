import { emitKeypressEvents, type Key } from "node:readline";
import { exitBySignal } from "../exit.js";
import type { Lines } from "../terminal/lines.js";
import { print } from "../terminal/output.js";

/** A line of a menu. It is chosen by its key, or in plain text also by its name. */
interface Choice {
  readonly name: string;
  readonly label: string;
}

const KEYS: string = "1234567890ABCDEFGH";

/** Waits for one key, and leaves the terminal as it was. */
function nextKey(): Promise<string> {
  emitKeypressEvents(process.stdin);
  return new Promise((resolve) => {
    process.stdin
      .setRawMode(true)
      .resume()
      .once("keypress", (_: unknown, { ctrl, name, sequence }: Key) => {
        process.stdin.setRawMode(false).pause();
        if (ctrl && name === "c") exitBySignal("SIGINT");
        resolve(
          name === "escape" || (ctrl && name === "d") ? "q" : name === "return" ? "1" : (sequence ?? ""),
        );
      });
  });
}

/**
 * Shows a menu, and returns the name of the one chosen: undefined if the player quits,
 * and the first's if a line is an answer to that choice itself, as `skipsMenu` tells.
 */
export async function choose(
  title: string,
  choices: readonly Choice[],
  lines: Lines | undefined,
  skipsMenu?: (line: string) => boolean,
): Promise<string | undefined> {
  await print([title, ...choices.map(({ label }, at) => `  ${KEYS[at]}  ${label}`), "  Q  Quit"].join("\n"));
  for (;;) {
    const typed = await (lines ? lines.next() : nextKey());
    if (typed === undefined || /^(?:q|quit|exit)$/i.test(typed)) return undefined;
    const word = typed.toLowerCase().replace("*", "star");
    const choice = choices.find(({ name }, at) => word === name || word === KEYS[at]!.toLowerCase());
    if (choice) return choice.name;
    if (lines && skipsMenu?.(typed)) {
      lines.unread(typed);
      return choices[0]!.name;
    }
    if (lines) await print("Type a key from the list.");
  }
}
