import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import type { Flags } from "../arguments/flags.js";
import { fileError, isUsersFault } from "../exit.js";
import type { AnyGame, AnyPuzzle, Entry } from "../games/puzzle.js";

import { LONG_STREAM, steadyHeap } from "./steady-heap.js";

/** Errors that are about a whole file, and so stand for no board. */
const FILE_FAULTS: readonly string[] = ["no-board", "not-text"];

/** Where a board came from. */
export interface Origin {
  /** Its place among all the boards, from 0. */
  readonly index: number;
  readonly id?: unknown;
  /** Absent for standard input and for a dealt board. */
  readonly file?: string;
  readonly line?: number;
}

/** A board at the position after its record's moves, or why there is none. */
export type Task = Origin &
  (
    | { readonly game: AnyGame; readonly moves: readonly string[]; readonly invalid?: undefined }
    | { readonly invalid: Invalid }
  );

export interface Invalid {
  readonly code: string;
  readonly error: string;
}

/** Where the things go that are not boards. */
export interface Messages {
  note(text: string): void;
  error(text: string): void;
}

/** Describes the user's fault in a board. Rethrows any other error. */
export function invalidOf(error: unknown, line: number | undefined): Invalid {
  if (!isUsersFault(error)) throw error;
  return {
    code: error.code ?? "invalid",
    error: line === undefined ? error.message : `line ${line}: ${error.message}`,
  };
}

function toTask(entry: Entry<AnyGame>, index: number, file: string | undefined): Task {
  const { id, line } = entry;
  if (entry.error) return { index, id, file, line, invalid: invalidOf(entry.error, undefined) };
  return { index, id, file, line, game: entry.game, moves: entry.moves };
}

/** Streams the boards of each file in turn. A file that cannot be read costs only itself. */
export async function* readTasks(
  puzzle: AnyPuzzle,
  paths: readonly string[],
  flags: Flags,
  messages: Messages,
  signal?: AbortSignal,
): AsyncGenerator<Task> {
  let index = 0;
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const file = path === "-" ? undefined : path;
    const prefix = file === undefined ? "" : `${file}: `;
    const stream = file === undefined ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 14 });
    if (file === undefined && process.stdin.isTTY)
      messages.note("type or paste the boards, then press Ctrl-D");
    try {
      const source = signal ? addAbortSignal(signal, stream) : stream;
      for await (const entry of puzzle.read(source, flags, ({ message }) =>
        messages.note(prefix + message),
      )) {
        if (signal?.aborted) return;
        if (index === LONG_STREAM) await steadyHeap();
        if (entry.error && FILE_FAULTS.includes(entry.error.code))
          messages.error(prefix + entry.error.message);
        else yield toTask(entry, index++, file);
      }
    } catch (error) {
      if (signal?.aborted) return;
      messages.error(fileError("read", file ?? "standard input", error).message);
    }
  }
}
