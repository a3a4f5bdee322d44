import { expect, it } from "vitest";
import { parseBoards } from "./index.js";

const ROWS = ["RGBY", "GGBR", "YBRG"];
const read = (text: string) =>
  parseBoards(Buffer.from(text, "latin1")).map((entry) => entry.error?.message ?? entry.setup.board);

it.each(["Café", "Größe 4", "Niveau très facile", "\xc8\xe3\xf0\xe0 1", "\x83p\x83Y\x83\x8b", "# é"])(
  "skips the title %j in another encoding",
  (title) => {
    for (const gap of ["\n", "\n\n"]) expect(read(title + gap + ROWS.join("\n"))).toEqual([ROWS]);
  },
);

it.each([
  ["R\xa0G\xa0B\xa0Y\nG G B R\nY B R G", 1],
  ["R\xa0G\nG\xa0B", 1],
  ["RGBY\nGéBR\nYBRG", 2],
  ["RGBY\nGGBR\nYBRG\xa0", 3],
  ['{"id":"é","board":["RG"]}', 1],
])("names the line of undecodable bytes in %j", (text, line) => {
  expect(read(text)).toEqual([expect.stringMatching(new RegExp(`^line ${line}: .*as UTF-8`))]);
});
