/** The limits of a solver's work while a player waits for it, perhaps on a phone. */
export const waitingLimits: Readonly<Record<"fit" | "targetPar" | "review", object>> = {
  // The player is already playing. A par found in less time is higher, and so still safe.
  fit: { timeLimitMs: 3000 },
  targetPar: { timeLimitMs: 30_000 },
  review: { timeLimitMs: 8000, memoryLimitMb: 256 },
};
