import { createReadStream, existsSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { fileError, UsageError } from "./exit.js";

/** More than the longest save takes: 2^20 characters of three bytes each. Its own limit is the library's. */
export const MAX_FILE_BYTES: number = 2 ** 22;

/** Reads a file that holds one game or one shape. */
export async function readSmallFile(path: string): Promise<{ bytes: Buffer; text: string }> {
  let bytes: Buffer;
  try {
    bytes = Buffer.concat(await createReadStream(path, { end: MAX_FILE_BYTES }).toArray());
  } catch (error) {
    throw fileError("read", path, error);
  }
  if (bytes.length > MAX_FILE_BYTES)
    throw new UsageError(`${path}: the file is far over the limit of 1 MB for a game`);
  return { bytes, text: legacyHookDecode(bytes) };
}

/** Whether the text names a file, or else looks more like a file's name than like rows. */
function isPath(text: string): boolean {
  if (existsSync(text) && !statSync(text).isDirectory()) return true;
  const lengths = text.split("/").map((row) => row.length);
  return /\w\.[a-z]{2,}$/i.test(text) && (lengths.length === 1 || new Set(lengths).size > 1);
}

/** What `--shape` or `--goal` was given, with a file's rows in place of its name. `names` are no files. */
export async function rowsOf(given: string, names: readonly string[]): Promise<string> {
  if (names.includes(given.toLowerCase()) || !isPath(given)) return given;
  const lines = (await readSmallFile(given)).text
    .split(/\r\n?|\n/)
    .map((line) => (line.includes("\t") ? line : line.trimEnd()));
  const rows = lines.flatMap((line, at) => {
    if (line === "") return [];
    if (!/[\s,;]/.test(line)) return line;
    // A spreadsheet leaves a hole empty.
    const cells = /[,;\t]/.test(line)
      ? line.split(/[,;\t]/).map((cell) => cell.trim() || ".")
      : line.trim().split(" ");
    if (cells.every((cell) => [...cell].length === 1)) return cells.join("");
    throw new UsageError(
      `${given}: line ${at + 1}: each cell must be one character, and "." where there is none`,
    );
  });
  if (rows.length === 0) throw new UsageError(`${given}: the file has no rows`);
  return rows.join("/");
}
