import * as v from "valibot";
import { notify, withdraw } from "../notices.js";

/** What this release writes. It opens every earlier version too, and so must every later release. */
const VERSION: number = 3;

/** One versioned value in `localStorage`. A value that cannot be read is reported, and never written over. */
export class StoredValue<Value extends object> {
  readonly #key: string;
  readonly #what: string;
  readonly #schema: v.GenericSchema<unknown, Value>;
  /** The last value that was read or written, which need not be checked again while its text is stored. */
  #checked: { text: string; value: Value } | undefined;
  #unsaved: Value | undefined;

  /** `what` follows "Your stored". */
  constructor(name: string, what: string, schema: v.GenericSchema<unknown, Value>) {
    this.#key = `puzzles.${name}`;
    this.#what = what;
    this.#schema = schema;
  }

  /** What storage holds. */
  get stored(): Value | undefined {
    return this.#open(this.#text());
  }

  /** The value, or while it cannot be stored, the one that would have been. */
  read(): Value | undefined {
    return this.#unsaved ?? this.stored;
  }

  /** Takes a value for this visit, and leaves storage as it is. */
  hold(value: Value): void {
    this.#unsaved = value;
  }

  /** Tells whether storage took the value. If not, it is held for this visit. */
  write(value: Value): boolean {
    this.hold(value);
    const old = this.#text();
    if (old !== null && !this.#open(old)) return false;
    const text = JSON.stringify({ version: VERSION, ...value });
    if (!this.#put(this.#key, text)) return false;
    this.#checked = { text, value };
    this.#unsaved = undefined;
    return true;
  }

  remove(): void {
    this.#unsaved = undefined;
    if (this.stored) localStorage.removeItem(this.#key);
  }

  #text(): string | null {
    try {
      return localStorage.getItem(this.#key);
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
    if (text === this.#checked?.text) return this.#checked.value;
    try {
      const stored = JSON.parse(text);
      if (!Number.isInteger(stored?.version)) throw new Error("it is damaged: it has no version");
      if (stored.version > VERSION) throw new Error(`it has version ${stored.version}, from a newer release`);
      const result = v.safeParse(this.#schema, stored, { abortEarly: true });
      if (!result.success) throw new Error(`it is damaged at “${v.getDotPath(result.issues[0])}”`);
      this.#checked = { text, value: result.output };
      return result.output;
    } catch (error) {
      const cause =
        error instanceof SyntaxError ? "it is damaged, and no longer JSON" : (error as Error).message;
      notify(this.#key, {
        text: `Your stored ${this.#what} cannot be read: ${cause}. It is kept as it is; you can play on, unsaved.`,
        action: { label: "Set it aside and save again", act: () => this.#setAside() },
      });
      return undefined;
    }
  }

  #setAside(): void {
    // Another tab may have written since the notice was drawn.
    const text = this.#text();
    if (text !== null && !this.#open(text)) {
      if (!this.#put(`${this.#key}.damaged.${Date.now()}`, text)) return;
      localStorage.removeItem(this.#key);
    }
    withdraw(this.#key);
    if (this.#unsaved && !this.stored) this.write(this.#unsaved);
  }
}

function reportRefusal(error: unknown): void {
  const text =
    (error as Error).name === "QuotaExceededError"
      ? "This browser's storage is full. What it holds is kept, but new moves are not saved until you delete a game under Open."
      : "This browser's storage is turned off. You can play on, unsaved.";
  notify("storage", { text });
}
