import { kebabCase, labelOf, type Setting, type Settings } from "@puzzles/kit/settings";
import type { ReportedError } from "./api.js";

/** Sentences for players in place of the cores' own, which speak to programmers, by the errors' codes. */
export type PlainWords = Readonly<Record<string, (params: ReportedError["params"]) => string>>;

const COMMON_WORDS: PlainWords = {
  // The pars seen are only those that happened to be proved, so they tell a direction but no range.
  "target-par-missed": ({ targetPar, pars }) => {
    const isTooShort = Number(targetPar) < (pars as readonly number[])[0]!;
    return `no board was found whose shortest win is ${targetPar}. Try a ${isTooShort ? "larger" : "smaller"} number`;
  },
};

/** The refusal of something that the player asked for, as the player is told it. */
export function inPlainWords(error: ReportedError, settings: Settings, words: PlainWords): ReportedError {
  const { code, params } = error;
  const invalid = Object.entries(settings).find(([name]) => code === `invalid-${kebabCase(name)}`);
  const message = (words[code] ?? COMMON_WORDS[code])?.(params) ?? (invalid && describeRange(...invalid));
  return { code, params, message: message ?? error.message };
}

function describeRange(name: string, setting: Setting): string | undefined {
  const { type, parts, min, max } = setting;
  if (min === undefined) return undefined;
  const subject = parts ? `${parts.join(" and ")} must each` : `${labelOf(name, setting)} must`;
  const range = `from ${min}${max === undefined ? "" : ` to ${max.toLocaleString("en")}`}`;
  if (type !== "number") return `${subject.toLowerCase()} be a whole number ${range}`;
  return `${subject.toLowerCase()} be ${max === 1 ? "from 0 to 100%" : range}`;
}
