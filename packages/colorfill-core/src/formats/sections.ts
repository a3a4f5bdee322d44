import { quote } from "@puzzles/kit/internal";
import type { ErrorEntry, Notify, TextItem } from "@puzzles/kit/reading";
import { errorEntry, fault, isHeading } from "@puzzles/kit/reading";
import type { Line } from "./block.js";

/** The lines of a block that make one board. */
export interface Section {
  /** Where in the block it starts, with its title. */
  readonly from: number;
  readonly rows: TextItem[];
  /** Set if a line among the rows is neither a row nor a title. */
  fault?: ErrorEntry;
}

const withoutNumbers = (text: string): string => text.replace(/\d+/g, "0");

/** Whether a comment between rows announces the next board, as "# board 2" does. */
function announcesBoard(lines: readonly Line[], at: number): boolean {
  const { text } = lines[at]!.item;
  const isNumbered =
    /\d|\b(?:next|another|second|third|fourth|last|two|three)\b/i.test(text) || /^\W*\w+ [A-Z]$/.test(text);
  const first = lines[0]!;
  const repeatsFirst =
    first.role === "comment" &&
    withoutNumbers(first.item.text) === withoutNumbers(text) &&
    /\d/.test(text) &&
    !/\b(?:row|line)/i.test(text);
  return (isHeading(text) && isNumbered) || repeatsFirst;
}

/** Whether a title between rows starts the next board. Otherwise it may as well be a ruined row. */
function titlesBoard(lines: readonly Line[], at: number, above: Section): boolean {
  const { text } = lines[at]!.item;
  if (isHeading(text) || text.endsWith(":")) return true;
  const below = lines.slice(at).findIndex(({ role }) => role === "row") + at;
  return lines[0]!.role === "title" && above.rows.length > 1 && lines[below + 1]?.role === "row";
}

/** Cuts a block into boards at its headings. */
export function toSections(lines: readonly Line[], notify: Notify): Section[] {
  const sections: Section[] = [{ from: 0, rows: [] }];
  const lastRow = lines.map(({ role }) => role).lastIndexOf("row");
  for (const [at, line] of lines.entries()) {
    const section = sections.at(-1)!;
    const { item } = line;
    const isBetweenRows = section.rows.length > 0 && at < lastRow;
    if (line.role === "row") section.rows.push(line.item);
    else if (line.role === "doubt") section.fault ??= line.entry;
    else if (!isBetweenRows) continue;
    else if (line.role === "title" ? titlesBoard(lines, at, section) : announcesBoard(lines, at))
      sections.push({ from: at, rows: [] });
    else if (line.role === "comment") {
      notify("comment-in-board", item.line, "the board goes on below this comment; a blank line ends it");
    } else {
      const message = `${quote(item.text)} is not a row, but stands between rows; if it is a title, put a blank line before it`;
      section.fault ??= errorEntry(fault(item.line, "text-between-rows", {}, message), item.line);
    }
  }
  return sections.filter((section) => section.rows.length > 0 || section.fault);
}
