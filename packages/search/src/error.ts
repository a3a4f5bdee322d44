/** A mistake in a problem, a heuristic or an option, or the failure of a worker. */
export class SearchError extends Error {
  override name = "SearchError";
  /** Says which mistake it is. Unlike the message, it never changes. */
  readonly code: string;
  /** The values that the message speaks of. */
  readonly params: Readonly<Record<string, unknown>>;

  constructor(code: string, params: Readonly<Record<string, unknown>>, message: string) {
    super(message);
    this.code = code;
    this.params = params;
  }
}
