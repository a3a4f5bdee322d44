import type { Reason } from "../result.js";

/** The reason for stopping at a limit, such as "time" or "cost". `unit` begins with a space. */
export function limitReason(kind: string, limit: number, unit: string = ""): Reason {
  return {
    code: `${kind}-limit`,
    params: { limit },
    message: `The search reached its ${kind} limit of ${limit}${unit}.`,
  };
}

export function abortedReason(): Reason {
  return { code: "aborted", params: {}, message: "The search was cancelled." };
}

export function exhaustedReason(): Reason {
  return { code: "exhausted", params: {}, message: "No path leads to a goal." };
}
