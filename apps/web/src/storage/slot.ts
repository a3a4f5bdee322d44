import { notify, withdraw } from "../notices.js";

/** Every later release must open what this version stored. */
const VERSION: number = 1;

/** One versioned value in `localStorage`. A value that cannot be read is reported, and never written over. */
export class Slot<Value extends object> {
  readonly key: string;
  readonly #what: string;
  readonly #parse: (stored: unknown) => Value;
  /** The last value that was read or written, which need not be checked again while its text is stored. */
  #sound: { text: string; value: Value } | undefined;
  #unsaved: Value | undefined;

  /** `what` follows "Your stored". `parse` throws where the value is damaged. */
  constructor(name: string, what: string, parse: (stored: unknown) => Value) {
    this.key = `puzzles.${name}`;
    this.#what = what;
    this.#parse = parse;
  }

  /** The value, or while it cannot be stored, the one that would have been. */
  read(): Value | undefined {
    return this.#unsaved ?? this.#open(this.#text());
  }

  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  /** Takes a value for this visit, and leaves storage as it is. */
  hold(value: Value): void {
    this.#unsaved = value;
  }

  write(value: Value): void {
    this.hold(value);
    const old = this.#text();
    if (old !== null && !this.#open(old)) return;
    const text = JSON.stringify({ version: VERSION, ...value });
    if (!this.#put(this.key, text)) return;
    this.#sound = { text, value };
    this.#unsaved = undefined;
  }

  #text(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch (error) {
      reportRefusal(error);
      return null;
    }
  }

  #put(key: string, text: string): boolean {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch (error) {
      reportRefusal(error);
      return false;
    }
  }

  #open(text: string | null): Value | undefined {
    if (text === null) return undefined;
    if (text === this.#sound?.text) return this.#sound.value;
    try {
      const stored = JSON.parse(text);
      if (stored?.version > VERSION)
        throw new Error(`it has version ${stored.version}, from a newer release`);
      if (stored?.version !== VERSION) throw new Error("it is damaged: it has no version");
      const value = this.#parse(stored);
      this.#sound = { text, value };
      return value;
    } catch (error) {
      const cause =
        error instanceof SyntaxError ? "it is damaged, and no longer JSON" : (error as Error).message;
      notify(this.key, {
        text: `Your stored ${this.#what} cannot be read: ${cause}. It is kept as it is; you can play on, unsaved.`,
        action: { label: "Set it aside and save again", act: () => this.#setAside(text) },
      });
      return undefined;
    }
  }

  #setAside(text: string): void {
    if (!this.#put(`${this.key}.damaged.${Date.now()}`, text)) return;
    localStorage.removeItem(this.key);
    withdraw(this.key);
    if (this.#unsaved) this.write(this.#unsaved);
  }
}

function reportRefusal(error: unknown): void {
  const state = (error as Error).name === "QuotaExceededError" ? "full" : "turned off";
  notify("storage", {
    text: `This browser's storage is ${state}. What it holds is kept; you can play on, unsaved.`,
  });
}
