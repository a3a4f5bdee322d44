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

export function unprovedDeadEndReason(): Reason {
  const message =
    "No path was found, but the dead ends come from a heuristic that is not declared admissible.";
  return { code: "unproved-dead-end", params: {}, message };
}

export function overestimateReason(estimate: number, cost: number): Reason {
  const message = `The heuristic is not admissible: it gave ${estimate} for a path that costs ${cost}.`;
  return { code: "overestimate", params: { estimate, cost }, message };
}
