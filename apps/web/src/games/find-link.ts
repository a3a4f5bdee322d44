import { GAMES } from "./registry.js";

/** It ends before a space, a bracket or a quotation mark, and not in the punctuation of a sentence. */
const LINK: RegExp = new RegExp(
  String.raw`#/(?:${Object.keys(GAMES).join("|")})\b(?:[^\s<>()[\]"'“”«»]*[\p{L}\p{N}_=-])?`,
  "u",
);
/** A line that is empty, starts with a word and a space, or is one word with a capital, such as "Thanks!". */
const PROSE: RegExp = /^(?:$|[\p{L}'’]+[,:]?\s|\p{Lu}\p{Ll}+[.,!]*$)/u;
const MAX_CANDIDATES: number = 10;

/**
 * Finds a link in a message, where mail may have wrapped it over several lines. A line that looks like prose may
 * yet be a piece of the link, so this gives each way of reading it, the shortest first.
 */
export function findLinks(message: string): string[] {
  const lines = message.split(/\r\n?|\n/).map((line) => line.replace(/^[\s>]+/, "").trimEnd());
  const first = lines.findIndex((line, index) => LINK.test(line + (lines[index + 1] ?? "")));
  if (first < 0) return [];
  const links = new Set<string>();
  for (let end = first + 1, tries = 0; end <= lines.length && tries < MAX_CANDIDATES; end++) {
    if (!PROSE.test(lines[end] ?? "")) continue;
    tries++;
    const link = LINK.exec(lines.slice(first, end).join(""))?.[0];
    if (link) links.add(link);
  }
  return [...links];
}
