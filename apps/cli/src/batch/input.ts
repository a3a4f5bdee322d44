import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import type { AnyGame } from "@puzzles/kit";
import type { Note } from "@puzzles/kit/reading";
import { type Flags, refuse } from "../arguments/flags.js";
import { fileError, isUsersFault } from "../exit.js";
import type { TerminalPuzzle } from "../games/puzzle.js";
import { note, printError } from "../terminal/output.js";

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
  readonly failure?: undefined;
}

/** A board, or why there is none. */
export type Task = BoardTask | (Origin & { readonly failure: Failure });

/** A board is `invalid` by the user's fault, and has `failed` by the solver's, as when its worker dies. */
export interface Failure {
  readonly status: "invalid" | "failed";
  readonly code: string;
  readonly error: string;
}

/** Describes the user's fault in a board. Rethrows any other error. */
export function invalidOf(thrown: unknown, line?: number): Failure {
  if (!isUsersFault(thrown)) throw thrown;
  const error = line === undefined ? thrown.message : `line ${line}: ${thrown.message}`;
  return { status: "invalid", code: thrown.code ?? "invalid", error };
}

/** Puts a file's name before a message about it. */
export const inFile = (file: string | undefined, text: string): string => (file ? `${file}: ${text}` : text);

/** Refuses the settings that only deal, beside a board that is read. */
export function refuseDealing(puzzle: TerminalPuzzle, flags: Flags, beside: string): void {
  const names = Object.keys(puzzle.settings).filter((name) => !puzzle.readingSettings.includes(name));
  const keys = names.map((name) => `settings.${name}`);
  refuse(flags, keys, `is for dealing a board, and cannot be used with ${beside}`);
}

/** The readers' options. */
export function readingOf(puzzle: TerminalPuzzle, { format, settings }: Flags, file?: string): object {
  const onNote = ({ message }: Note): void => note(inFile(file, message));
  return { ...puzzle.readSettings(settings), format, onNote };
}

/** Streams the boards of each file in turn. A file that cannot be read costs only itself. */
export async function* readTasks(
  puzzle: TerminalPuzzle,
  flags: Flags,
  signal?: AbortSignal,
): AsyncGenerator<Task> {
  const { readBoards, asWritten, fromWritten } = await puzzle.loadFormats();
  let index = 0;
  for (const path of flags.files.length > 0 ? flags.files : ["-"]) {
    const file = path === "-" ? undefined : path;
    const stream = file === undefined ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 14 });
    if (file === undefined && process.stdin.isTTY) note("type or paste the boards, then press Ctrl-D");
    try {
      const source = signal ? addAbortSignal(signal, stream) : stream;
      for await (const entry of readBoards(source, readingOf(puzzle, flags, file))) {
        if (signal?.aborted) return;
        const { id, line, error } = entry;
        if (!error) {
          const numbering = entry.numbers && {
            asWritten: asWritten!.bind(null, entry),
            fromWritten: fromWritten!.bind(null, entry),
          };
          yield { index: index++, id, file, line, game: entry.game, moves: entry.moves, numbering };
        } else if (FILE_FAULTS.includes(error.code)) printError(inFile(file, error.message));
        else yield { index: index++, id, file, line, failure: invalidOf(error) };
      }
    } catch (error) {
      if (signal?.aborted) return;
      printError(fileError("read", file ?? "standard input", error).message);
    }
  }
}
