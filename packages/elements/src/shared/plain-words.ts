import { kebabCase, labelOf, type Setting, type Settings } from "@puzzles/kit/settings";
import type { ReportedError } from "./api.js";

type Wording = (params: ReportedError["params"], settings: Settings) => string;

const colorRange: Wording = (_, { colors }) => `choose from ${colors!.min} to ${colors!.max} colours`;

/** Sentences for players in place of the cores' own, which speak to programmers, by the errors' codes. */
const WORDINGS: Readonly<Record<string, Wording>> = {
  // The pars seen are only those that happened to be proved, so they tell a direction but no range.
  "target-par-missed": ({ targetPar, pars }) => {
    const isTooShort = Number(targetPar) < (pars as readonly number[])[0]!;
    return `no board was found whose shortest win is ${targetPar}. Try a ${isTooShort ? "larger" : "smaller"} number`;
  },
  "one-cell-deal": () => "a board needs at least two cells",
  "invalid-colors": colorRange,
  "one-color-deal": colorRange,
  "invalid-joker-count": ({ cells }) => `choose from 0 to ${cells} jokers`,
  "unreachable-cell": () =>
    "these moves cannot reach every cell. Choose another board, or another kind of move",
  "rule-needs-square": () => "this rule turns rows into columns, so it needs as many of each",
  "too-many-cells": () => "Loopover has at most 36 pieces, as on 6 rows and 6 columns",
  "cannot-shuffle": () => "this rule cannot shuffle this board. Choose another rule or size",
};

/** The refusal of something that the player asked for, as the player is told it. */
export function inPlainWords(error: ReportedError, settings: Settings): ReportedError {
  const { code, params } = error;
  const invalid = Object.entries(settings).find(([name]) => code === `invalid-${kebabCase(name)}`);
  const message = WORDINGS[code]?.(params, settings) ?? (invalid && describeRange(...invalid));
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
