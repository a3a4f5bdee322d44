import { on } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import { exitBySignal } from "../exit.js";

// The alternate screen, with neither cursor nor line wrap; and back.
const ENTER: string = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: string = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A key's name: its character in capitals, or a word such as "up", "return" or "ctrl-s". */
function nameOf({ ctrl, name, sequence = "" }: Key): string {
  if (ctrl) return `ctrl-${name}`;
  return /^[!-~\p{L}]$/u.test(sequence) ? sequence.toUpperCase() : (name ?? "");
}

/** The whole terminal, taken over for single keys and drawing in place. It is given back on every exit. */
export class Screen {
  private readonly presses: AsyncIterator<unknown[]>;
  private frame: () => readonly string[] = () => [];
  private isOpen = false;

  constructor() {
    emitKeypressEvents(process.stdin);
    this.presses = on(process.stdin, "keypress");
    process.stdin.on("keypress", this.onKey).on("end", this.onHangUp).on("error", this.onHangUp);
    process.stdout.on("resize", this.draw);
    process.on("exit", this.leave).on("SIGTSTP", this.suspend).on("SIGCONT", this.enter);
    for (const signal of SIGNALS) process.on(signal, exitBySignal);
    this.enter();
  }

  /** Shows what `frame` gives, now and whenever the screen must be drawn again. */
  show(frame: () => readonly string[]): void {
    this.frame = frame;
    this.draw();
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

  close(): void {
    this.leave();
    void this.presses.return?.();
    process.stdin.off("keypress", this.onKey).off("end", this.onHangUp).off("error", this.onHangUp).pause();
    process.stdout.off("resize", this.draw);
    process.off("exit", this.leave).off("SIGTSTP", this.suspend).off("SIGCONT", this.enter);
    for (const signal of SIGNALS) process.off(signal, exitBySignal);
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

  // Raw mode turns these keys' signals off. They are answered here, so that they also work during a hint.
  private readonly onKey = (_: unknown, key: Key): void => {
    if (nameOf(key) === "ctrl-c") exitBySignal("SIGINT");
    if (nameOf(key) === "ctrl-z" && process.platform !== "win32") process.kill(0, "SIGTSTP");
  };

  private readonly onHangUp = (): void => {
    this.isOpen = false;
    exitBySignal("SIGHUP");
  };
}
