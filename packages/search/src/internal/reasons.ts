import type { Reason } from "../result.js";

/** The reason for stopping at a limit, such as "time" or "cost". */
export function limitReason(kind: string, limit: number): Reason {
  return {
    code: `${kind}-limit`,
    params: { limit },
    message: `The search reached its ${kind} limit of ${limit}.`,
  };
}

export function abortedReason(): Reason {
  return { code: "aborted", params: {}, message: "The search was cancelled." };
}
