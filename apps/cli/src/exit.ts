import { constants } from "node:os";

/** The command's exit statuses. */
export const EXIT = { done: 0, unsolved: 1, badInput: 2 } as const;

/** The signals that ask the command to end. It first prints or saves what it has. */
export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The exit status after a signal, as shells give it. */
export const statusOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

export const wasInterrupted = (): boolean => Number(process.exitCode) > 128;

/** A mistake in the arguments, or a file that cannot be used. It ends the command with a message. */
export class UsageError extends Error {
  override readonly name: string = "UsageError";

  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

/** Whether an error is about the user's input, and so needs its message but no stack trace. */
export function isUsersFault(error: unknown): error is Error & { code?: string } {
  // By name, which crosses from a worker, and since `isPuzzleError` would load a core on every start.
  return error instanceof Error && ["UsageError", "PuzzleError", "SearchError"].includes(error.name);
}

/** Sets the exit status, unless it is higher already. */
export function raise(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is not a folder",
  EACCES: "permission is denied",
  EFBIG: "the file would be larger than is allowed",
  ENOSPC: "the disk is full",
};

/** Words a failure of the file system. Rethrows any other error. */
export function fileError(action: "read" | "write", path: string, error: unknown): UsageError {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined || code === undefined) throw error;
  return new UsageError(`cannot ${action} ${path}: ${FILE_PROBLEMS[code] ?? message}`);
}

/** Ends the process as a signal would, but by way of the `exit` listeners. */
export function exitBySignal(signal: NodeJS.Signals): never {
  process.exit(statusOf(signal));
}
