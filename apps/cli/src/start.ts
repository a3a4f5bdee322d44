// `puzzles GAME`: plays one game, in the browser or the terminal, or solves it.
import { randomInt } from "node:crypto";
import type { AnyGame } from "@puzzles/kit";
import { detectSave, type Session } from "@puzzles/kit/session";
import { formatSetting, kebabCase, parseSetting } from "@puzzles/kit/settings";
import { type Flags, refuse, type SettingTexts } from "./arguments/flags.js";
import { readingOf, refuseDealing } from "./batch/input.js";
import { solveBoards } from "./batch/solve.js";
import { isUsersFault, UsageError, wasInterrupted } from "./exit.js";
import { checkDecoded, readSmallFile } from "./files.js";
import { dealingOf, dealUnfitted, hasLimitFlag, sourceOf, type TerminalPuzzle } from "./games/puzzle.js";
import { isModule } from "./modules.js";
import { note, print } from "./terminal/output.js";
import { printable } from "./terminal/text.js";

/** The version of the demo's links that this command writes. */
const LINK_VERSION: number = 3;

/** The game of `--resume`, and its file if that is a save. A board in another format is never written to. */
type Resumed = readonly [session?: Session, save?: string];

async function onlyBoard(puzzle: TerminalPuzzle, path: string, bytes: Buffer, flags: Flags): Promise<object> {
  const { readBoards } = await puzzle.loadFormats();
  let source: object | undefined;
  for await (const entry of readBoards([bytes], readingOf(puzzle, flags, path))) {
    if (entry.error) throw entry.error;
    if (source)
      throw new UsageError(`line ${entry.line}: this is a second board, but only one can be played`);
    const { game, moves } = entry;
    source = moves.length === 0 ? game : puzzle.createHistory(game.setup, moves);
  }
  return source!;
}

async function resume(puzzle: TerminalPuzzle, path: string, flags: Flags): Promise<Resumed> {
  refuseDealing(puzzle, flags, "--resume");
  const { bytes, text } = await readSmallFile(path);
  const isSave = detectSave(text) !== undefined;
  if (isSave) checkDecoded(path, bytes, text);
  if (isSave && Object.keys(flags.settings).length > 0)
    note(`${path} is a save, so it keeps its own settings`);
  try {
    if (isSave) return [puzzle.createSession(text), path];
    return [puzzle.createSession(await onlyBoard(puzzle, path, bytes, flags))];
  } catch (error) {
    throw isUsersFault(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

async function openInBrowser(path: string, query: SettingTexts, flags: Flags): Promise<void> {
  const encode = (text: string): string =>
    encodeURIComponent(text).replace(/%2C|%3A|%2F/g, decodeURIComponent);
  const pairs = Object.entries(query).flatMap(([key, text]) =>
    text === undefined ? [] : `${key}=${encode(text)}`,
  );
  const search = pairs.length > 0 ? `?v=${LINK_VERSION}&${pairs.join("&")}` : "";
  await (await import("./serve.js")).serve(`#/${path}${search}`, flags);
}

const encodeSave = (session: Session): string =>
  Buffer.from(JSON.stringify(session.toSave())).toString("base64url");

/** Deals a board to be solved, and tells its seed, so that it can be dealt again. */
async function dealToSolve(puzzle: TerminalPuzzle, flags: Flags): Promise<AnyGame> {
  const asked = dealingOf(puzzle, flags);
  const options: Record<string, unknown> = { ...asked, ...puzzle.withSeed?.(asked) };
  options.seed = asked.seed ?? randomInt(1e9);
  // Solving ignores the move limit, so the solver works one out only on request.
  const game = await (hasLimitFlag(puzzle, flags)
    ? puzzle.dealFitted(options)
    : dealUnfitted(puzzle, options));
  const added = Object.keys(options).filter((name) => name !== "seed" && options[name] !== asked[name]);
  const seed = [options.seed, ...added.map((name) => `--${kebabCase(name)} ${options[name]}`)].join(" ");
  if (!flags.json) await print(`Seed ${printable(seed)}`);
  else if (asked.seed === undefined) note(`dealt with --seed ${seed}`);
  return game;
}

/** Prints the board and its solution. With `-g true`, the browser then plays the solution back. */
async function solveOne(puzzle: TerminalPuzzle, flags: Flags, resumed?: Session): Promise<void> {
  refuse(flags, ["save"], "is for playing, and cannot be used with --search_method");
  const session = resumed ?? puzzle.createSession(await dealToSolve(puzzle, flags));
  const { game } = session.getSnapshot();
  if (!flags.json && !flags.steps) await print(`${puzzle.draw(game).join("\n")}\n`);
  const result = await solveBoards(puzzle, flags, game);
  if (!flags.gui || result?.status !== "solved" || wasInterrupted()) return;
  const query = {
    save: encodeSave(session),
    method: flags.search_method,
    heuristic: isModule(flags.heuristic) ? undefined : flags.heuristic,
    ...flags.solverSettings,
    solution: result.moves.join(","),
  };
  await openInBrowser(`${puzzle.name}/watch`, query, flags);
}

async function playInBrowser(puzzle: TerminalPuzzle, flags: Flags, resumed?: Session): Promise<void> {
  refuse(flags, ["save"], "is for the terminal: add -g false");
  const solving = Object.keys(puzzle.solverSettings).map((name) => `solverSettings.${name}`);
  solving.push("timeLimit", "memoryLimit", "maxExpanded");
  refuse(flags, solving, "needs --search_method, or -g false");
  if (resumed) return openInBrowser(puzzle.name, { save: encodeSave(resumed) }, flags);
  // Dealt here too, so that a bad setting is reported where it was typed.
  await dealUnfitted(puzzle, { ...dealingOf(puzzle, flags), targetPar: undefined });
  const query = Object.entries(flags.settings).map(([name, text = ""]) => {
    const setting = puzzle.settings[name]!;
    return [name, formatSetting(setting, parseSetting(setting, text))];
  });
  await openInBrowser(puzzle.name, Object.fromEntries(query), flags);
}

export async function start(puzzle: TerminalPuzzle, flags: Flags): Promise<void> {
  if (flags.gui && puzzle.path) throw new UsageError(`${puzzle.path} can be played only in the terminal`);
  const [resumed, save] = flags.resume === undefined ? [] : await resume(puzzle, flags.resume, flags);
  if (flags.search_method !== undefined) return solveOne(puzzle, flags, resumed);
  // In the original game --heuristic was harmless without a method, and so it is here.
  refuse(flags, ["trace", "json", "steps", "weight", "width"], "needs --search_method");
  if (flags.gui ?? !puzzle.path) return playInBrowser(puzzle, flags, resumed);
  const session = resumed ?? puzzle.createSession(await sourceOf(puzzle, dealingOf(puzzle, flags)));
  await (await import("./play/play.js")).playInTerminal(puzzle, flags, session, save);
}
