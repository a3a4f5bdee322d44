import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { fileError, UsageError } from "./exit.js";

/** More than the longest save takes: 2^20 characters of three bytes each. Its own limit is the library's. */
export const MAX_FILE_BYTES: number = 2 ** 22;

const UNDECODED: string = "\ufffd";

const notUtf8 = (path: string, line: number): UsageError =>
  new UsageError(`${path}: line ${line} has bytes that are not UTF-8; save the file as UTF-8`);

/** Throws if decoding changed a file's text, which must then not be saved again. */
export function checkDecoded(path: string, bytes: Buffer, text: string): void {
  const at = text.indexOf(UNDECODED);
  if (at >= 0 && !isUtf8(bytes)) throw notUtf8(path, text.slice(0, at).split("\n").length);
}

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
async function isPath(text: string): Promise<boolean> {
  // After `statSync` on a pipe, Node 20 no longer follows links when it imports a module.
  const stats = await stat(text).catch(() => undefined);
  if (stats && !stats.isDirectory()) return true;
  const lengths = text.split("/").map((row) => row.length);
  return /\w\.[a-z]{2,}$/i.test(text) && (lengths.length === 1 || new Set(lengths).size > 1);
}

/** What a setting of rows was given, with a file's rows in place of its name. `names` are no files. */
export async function rowsOf(given: string, names: readonly string[]): Promise<string> {
  if (names.includes(given.toLowerCase()) || !(await isPath(given))) return given;
  const lines = (await readSmallFile(given)).text
    .split(/\r\n?|\n/)
    .map((line) => (line.includes("\t") ? line : line.trimEnd()));
  const rows = lines.flatMap((line, at) => {
    if (line === "") return [];
    if (line.includes(UNDECODED)) throw notUtf8(given, at + 1);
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
