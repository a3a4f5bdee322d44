import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import type { AnyGame } from "@puzzles/kit";
import type { Note } from "@puzzles/kit/reading";
import { type Flags, refuse } from "../arguments/flags.js";
import { fileError, isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/types.js";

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

/** For a file that numbers its colours past 9: turns moves, or cells, into its numbers and back. */
interface Numbering {
  asWritten(moves: readonly string[]): string[];
  fromWritten(moves: readonly string[]): string[];
}

/** A board at the position after its record's moves. */
export interface BoardTask extends Origin {
  readonly game: AnyGame;
  readonly moves: readonly string[];
  readonly numbering?: Numbering;
  readonly invalid?: undefined;
}

/** A board, or why there is none. */
export type Task = BoardTask | (Origin & { readonly invalid: Invalid });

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

/** Refuses the settings that only deal, beside a board that is read. */
export function refuseDealing(puzzle: TerminalPuzzle, given: object, beside: string): void {
  const names = Object.keys(puzzle.settings).filter((name) => !puzzle.readingSettings.includes(name));
  refuse(given, names, `is for dealing a board, and cannot be used with ${beside}`, puzzle.settings);
}

/** The readers' options. */
export function readingOf(
  puzzle: TerminalPuzzle,
  { format, settings }: Flags,
  note: (text: string) => void,
): object {
  return { ...puzzle.readSettings(settings), format, onNote: ({ message }: Note) => note(message) };
}

/** Streams the boards of each file in turn. A file that cannot be read costs only itself. */
export async function* readTasks(
  puzzle: TerminalPuzzle,
  paths: readonly string[],
  flags: Flags,
  messages: Messages,
  signal?: AbortSignal,
): AsyncGenerator<Task> {
  const { readBoards, asWritten, fromWritten } = await puzzle.loadFormats();
  let index = 0;
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const file = path === "-" ? undefined : path;
    const prefix = file === undefined ? "" : `${file}: `;
    const stream = file === undefined ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 14 });
    if (file === undefined && process.stdin.isTTY)
      messages.note("type or paste the boards, then press Ctrl-D");
    try {
      const source = signal ? addAbortSignal(signal, stream) : stream;
      const options = readingOf(puzzle, flags, (text) => messages.note(prefix + text));
      for await (const entry of readBoards(source, options)) {
        if (signal?.aborted) return;
        const { id, line, error } = entry;
        if (!error) {
          const numbering = entry.numbers && {
            asWritten: asWritten!.bind(null, entry),
            fromWritten: fromWritten!.bind(null, entry),
          };
          yield { index: index++, id, file, line, game: entry.game, moves: entry.moves, numbering };
        } else if (FILE_FAULTS.includes(error.code)) messages.error(prefix + error.message);
        else yield { index: index++, id, file, line, invalid: invalidOf(error, undefined) };
      }
    } catch (error) {
      if (signal?.aborted) return;
      messages.error(fileError("read", file ?? "standard input", error).message);
    }
  }
}
