import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../exit.js";

/** A lock as old as this was left by a process that died while it saved. */
const STALE_LOCK_MS: number = 5000;
const RETRY_MS: number = 10;
const WRITE_BITS: number = 0o222;

/** Throws unless a file can be written there. Returns its real path, behind any link. */
export function checkWritable(path: string): string {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new UsageError(`cannot write ${path}: it is not a regular file`);
  // The mode is looked at too, since `access` allows the superuser everything.
  if (stats && (stats.mode & WRITE_BITS) === 0) throw new UsageError(`cannot write ${path}: it is read-only`);
  if (stats) fs.accessSync(path, fs.constants.W_OK);
  const target = stats ? fs.realpathSync(path) : path;
  fs.accessSync(dirname(target), fs.constants.W_OK);
  return target;
}

/** Creates a file, and waits while another process has one of that name. */
function openLock(lock: string): number {
  for (;;) {
    try {
      return fs.openSync(lock, "wx");
    } catch (error) {
      if (Object(error).code !== "EEXIST") throw error;
    }
    const { mtimeMs = Date.now() } = fs.lstatSync(lock, { throwIfNoEntry: false }) ?? {};
    if (Math.abs(Date.now() - mtimeMs) > STALE_LOCK_MS) fs.rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}

/**
 * Replaces a file with the whole text, or throws and leaves it as it was. As in Git, the text goes into a
 * lock file that then takes the file's place, so no other game can save between `beforeReplacing` and that.
 */
export function replaceFile<Result>(path: string, text: string, beforeReplacing: () => Result): Result {
  const target = checkWritable(path);
  const lock = join(dirname(target), `.${basename(target)}.saving`);
  const descriptor = openLock(lock);
  try {
    try {
      const old = fs.statSync(target, { throwIfNoEntry: false });
      if (old && process.getuid?.() === 0) fs.fchownSync(descriptor, old.uid, old.gid);
      if (old) fs.fchmodSync(descriptor, old.mode);
      // Unlike `writeSync`, this goes on after a short write, and so meets the error.
      fs.writeFileSync(descriptor, text);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    const result = beforeReplacing();
    fs.renameSync(lock, target);
    return result;
  } catch (error) {
    fs.rmSync(lock, { force: true });
    throw error;
  }
}
