import type { Reason } from "@puzzles/search";
import { type Modes, nameOfModes } from "../move.js";

export function effortSpent(effort: string): Reason {
  return {
    code: "effort-limit",
    params: { effort },
    message: `The search spent its ${effort} budget of work.`,
  };
}

export function memorySpent(limit: number): Reason {
  return {
    code: "memory-limit",
    params: { limit },
    message: `The search reached its memory limit of ${limit} MB.`,
  };
}

export function stranded(colors: string, modes: Modes): Reason {
  const message = `The cells that ${nameOfModes(modes)} cannot reach have different colours (${[...colors].join(", ")}).`;
  return { code: "unreachable-cells", params: { colors }, message };
}

export function exhausted(): Reason {
  return { code: "exhausted", params: {}, message: "Every order of moves is ruled out: none wins." };
}
