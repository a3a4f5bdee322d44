import type { ReportedError } from "./api.js";

/** Sentences for players in place of the cores' own, which speak to programmers, by the errors' codes. */
export type PlainWords = Readonly<Record<string, (params: ReportedError["params"]) => string>>;

const COMMON_WORDS: PlainWords = {
  "invalid-target-par": () => "the shortest win must be a whole number of moves from 1, or left empty",
  // The pars seen are only those that happened to be proved, so they tell a direction but no range.
  "target-par-missed": ({ targetPar, pars }) => {
    const isTooShort = Number(targetPar) < (pars as readonly number[])[0]!;
    return `no board was found whose shortest win is ${targetPar}. Try a ${isTooShort ? "larger" : "smaller"} number`;
  },
};

/** The refusal of something that the player asked for, as the player is told it. */
export function inPlainWords({ code, params, message }: ReportedError, words: PlainWords): ReportedError {
  return { code, params, message: (words[code] ?? COMMON_WORDS[code])?.(params) ?? message };
}
