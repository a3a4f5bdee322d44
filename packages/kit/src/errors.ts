// A registered symbol is the same in every copy of this module, which a class is not.
const BRAND: symbol = Symbol.for("@puzzles/PuzzleError");

/** Bad settings, an illegal move, a damaged save or unreadable text. */
export class PuzzleError extends Error {
  override readonly name: "PuzzleError" = "PuzzleError";
  /** Stands for one sentence, so that a game can translate it. The message is not API. */
  readonly code: string;
  /** The values in that sentence, as plain data. */
  readonly params: Readonly<Record<string, unknown>>;

  constructor(code: string, params: Readonly<Record<string, unknown>>, message: string) {
    super(message);
    this.code = code;
    this.params = params;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Whether a value is a {@link PuzzleError}. Unlike `instanceof`, it works across ESM and CommonJS copies. */
export function isPuzzleError(value: unknown): value is PuzzleError {
  return typeof value === "object" && value !== null && BRAND in value;
}
