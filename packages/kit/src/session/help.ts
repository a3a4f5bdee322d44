import { omit } from "../fields.js";
import { hash } from "../random.js";
import type { AnyGame } from "../rules.js";
import type { Help, SaveExtras } from "../save-extras.js";

/** A save remembers this many hinted positions, which keeps it far below its limit of size. */
const MAX_SAVED_POSITIONS: number = 1000;

/** Counts the help that a player has had on one board. */
export class HelpCounter {
  counts: Help;
  readonly #hinted: Set<number>;

  constructor({ help, hinted }: SaveExtras) {
    this.counts = { hints: 0, undos: 0, restarts: 0, ...help };
    this.#hinted = new Set(hinted);
  }

  count(kind: keyof Help): void {
    this.counts = { ...this.counts, [kind]: this.counts[kind] + 1 };
  }

  /** Asking again in the same position tells the player nothing new, so it does not count. */
  countHint(game: AnyGame): void {
    const position = hash(JSON.stringify(omit(game, ["setup", "moveCount", "status"])), 0);
    if (!this.#hinted.has(position)) this.count("hints");
    this.#hinted.add(position);
  }

  toExtras(): SaveExtras {
    return {
      ...(Object.values(this.counts).some(Boolean) && { help: this.counts }),
      ...(this.#hinted.size > 0 && { hinted: [...this.#hinted].slice(-MAX_SAVED_POSITIONS) }),
    };
  }
}
