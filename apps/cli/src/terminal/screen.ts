import { on, once } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import { ENDING_SIGNALS, exitBySignal } from "../exit.js";

// The alternate screen, with neither cursor nor line wrap; and back.
const ENTER: string = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: string = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

export const QUIT_KEYS: readonly string[] = ["Q", "Esc", "Ctrl-D"];

const LABELS: Readonly<Record<string, string>> = {
  return: "Enter",
  enter: "Enter",
  backspace: "Bksp",
  escape: "Esc",
  tab: "Tab",
};

/** A key as the screen names it: its character in capitals, or a word such as "up", "Enter" or "Ctrl-S". */
function nameOf({ ctrl, name = "", sequence = "" }: Key): string {
  if (ctrl) return `Ctrl-${name.toUpperCase()}`;
  return /^[!-~\p{L}]$/u.test(sequence) ? sequence.toUpperCase() : (LABELS[name] ?? name);
}

/** Raw mode turns these keys' signals off. */
function sendSignal(key: string): void {
  if (key === "Ctrl-C") exitBySignal("SIGINT");
  if (key === "Ctrl-Z" && process.platform !== "win32") process.kill(0, "SIGTSTP");
}

/** Waits for one key, and leaves the terminal as it was. */
export async function readKey(): Promise<string> {
  emitKeypressEvents(process.stdin);
  const [, key] = await once(process.stdin.setRawMode(true).resume(), "keypress");
  process.stdin.setRawMode(false).pause();
  sendSignal(nameOf(key));
  return nameOf(key);
}

/** The whole terminal, taken over for single keys and drawing in place. It is given back on every exit. */
export class Screen {
  /** The lines to show, whenever the screen must be drawn. */
  frame: () => readonly string[] = () => [];
  private readonly presses = on(process.stdin, "keypress");
  private isOpen = false;

  constructor() {
    emitKeypressEvents(process.stdin);
    // Not in `nextKey`, so that Ctrl-C also works during a hint.
    process.stdin.on("keypress", (_: unknown, key: Key) => sendSignal(nameOf(key)));
    process.stdin.on("end", this.onHangUp).on("error", this.onHangUp);
    process.stdout.on("resize", this.draw);
    process.on("exit", this.leave).on("SIGTSTP", this.suspend).on("SIGCONT", this.enter);
    for (const signal of [...ENDING_SIGNALS, "SIGQUIT"]) process.on(signal, exitBySignal);
    this.enter();
    // For a game's clock.
    setInterval(this.draw, 1000).unref();
  }

  async nextKey(): Promise<string> {
    const { value } = await this.presses.next();
    return nameOf(value[1]);
  }

  readonly draw = (): void => {
    if (!this.isOpen) return;
    const lines = this.frame().slice(0, process.stdout.rows || undefined);
    process.stdout.write(`\x1b[H${lines.map((line) => `${line}\x1b[K`).join("\r\n")}\x1b[J`);
  };

  /** Gives the terminal back. The other listeners can stay, since the command is about to end. */
  close(): void {
    this.leave();
    process.off("SIGCONT", this.enter);
  }

  private readonly enter = (): void => {
    if (this.isOpen) return;
    this.isOpen = true;
    process.stdin.setRawMode(true).resume();
    process.stdout.write(ENTER);
    this.draw();
  };

  private readonly leave = (): void => {
    if (!this.isOpen) return;
    this.isOpen = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  };

  private readonly suspend = (): void => {
    this.leave();
    process.kill(process.pid, "SIGSTOP");
  };

  private readonly onHangUp = (): void => {
    this.isOpen = false;
    exitBySignal("SIGHUP");
  };
}
