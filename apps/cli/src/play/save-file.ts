import { constants, copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { format, parse } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Puzzle } from "@puzzles/kit";
import type { Session } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { fileError, isUsersFault } from "../exit.js";
import { MAX_FILE_BYTES } from "../files.js";
import { sentence } from "../terminal/text.js";
import { checkWritable, replaceFile } from "./replace-file.js";

/** `path` itself if no file has that name, or else the first free one with a number. */
function unusedPath(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? path : format({ dir, name: `${name}-${count}`, ext });
    if (!existsSync(candidate)) return candidate;
  }
}

/** Whether a save holds all that the file does: the file is empty, or the same game at an earlier move. */
function supersedes(json: string, path: string, { setupKeys }: Puzzle): boolean {
  const { size } = statSync(path);
  if (size === 0 || size > MAX_FILE_BYTES) return size === 0;
  try {
    const [later, earlier] = [json, readFileSync(path, "utf8").trim()].map((text) => JSON.parse(text));
    const [line, earlierLine] = [later, earlier].map(({ moves, undone = [] }) => [...moves, ...undone]);
    // The solver may change the par and the limit, and an older save may leave a default unsaid.
    const keys = ["game", "meta", ...setupKeys].filter(
      (key) => key in earlier && !["par", "allowance"].includes(key),
    );
    return (
      "version" in earlier &&
      keys.every((key) => isDeepStrictEqual(later[key], earlier[key])) &&
      isDeepStrictEqual(line!.slice(0, earlierLine!.length), earlierLine)
    );
  } catch {
    return false;
  }
}

function keepCopy(path: string): string {
  const { dir, name, ext } = parse(path);
  const copy = unusedPath(format({ dir, name: `${name}.old`, ext }));
  copyFileSync(path, copy, constants.COPYFILE_EXCL);
  return copy;
}

/** Where a session's game is saved: the file that was named last, or else a new one. */
export class SaveFile {
  private path: string | undefined;
  /** The game when it was opened or last saved. */
  private stored: string;

  /** `resumed` is the file of `--resume`, if that is a save and not a bare board. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly session: Session,
    private readonly flags: Pick<Flags, "save" | "resume">,
    resumed?: string,
  ) {
    this.path = flags.save ?? resumed;
    this.stored = this.progress();
    try {
      // A path that cannot be written is better found out now than after the game.
      if (flags.save !== undefined) checkWritable(flags.save);
    } catch (error) {
      throw fileError("write", flags.save!, error);
    }
  }

  /** Replaces the file in one step, keeps a copy of what that would lose, and returns what to tell the player. */
  write(path: string = this.path ?? this.newPath()): string {
    const json = `${JSON.stringify(this.session.toSave())}\n`;
    try {
      const copy = replaceFile(
        path,
        json,
        () => existsSync(path) && !supersedes(json, path, this.puzzle) && keepCopy(path),
      );
      [this.path, this.stored] = [path, this.progress()];
      return `Saved to ${path}; go on with --resume.${copy ? ` What it held is kept as ${copy}.` : ""}`;
    } catch (error) {
      throw fileError("write", path, error);
    }
  }

  /**
   * Saves a game that is being left: always with `--save`, and with `--resume` if it has changed.
   * If its file has become unwritable, or was read-only all along, the game goes to a new one.
   */
  autosave(): string {
    const { save, resume } = this.flags;
    if (save === undefined && (resume === undefined || this.stored === this.progress())) return "";
    try {
      return this.write(save);
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      try {
        return `${sentence(error.message)} ${this.write(this.newPath())}`;
      } catch {
        throw error;
      }
    }
  }

  private progress(): string {
    const { game, moves, undone, help } = this.session.getSnapshot();
    return JSON.stringify([game.setup, moves, undone, help]);
  }

  private newPath(): string {
    return unusedPath(`${this.puzzle.name.replace(/[^\p{L}\p{N}_-]+/gu, "-")}.json`);
  }
}
