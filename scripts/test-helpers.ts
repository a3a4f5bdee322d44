/** For tests: the error that a call throws. It fails if the call returns, or throws anything but a PuzzleError. */
export function refusal(call: () => unknown): Error & { code: string; params: Record<string, unknown> } {
  try {
    call();
  } catch (error) {
    if ((error as Error).name !== "PuzzleError") throw error;
    return error as ReturnType<typeof refusal>;
  }
  throw new Error("expected a PuzzleError, but nothing was thrown");
}

/** For tests: freezes a value all the way down, so that any write to it throws. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}
