import { randomInt } from "node:crypto";
import type { Flags } from "./arguments/flags.js";
import { solveGame } from "./batch/solve.js";
import { solveOptions } from "./batch/solve-options.js";
import { EXIT, UsageError } from "./exit.js";
import type { AnyPuzzle } from "./games/puzzle.js";
import { loadGame, type Opening } from "./play/saves.js";
import { print } from "./terminal/output.js";
import { createStyle, isFancy } from "./terminal/style.js";
import { printable } from "./terminal/text.js";

type Query = Record<string, string | number | undefined>;

/** Refuses flags that would have no effect, so that none is silently dropped. */
function refuse(flags: Flags, names: readonly (keyof Flags)[], why: string): void {
  const name = names.find((each) => flags[each] !== undefined);
  if (name !== undefined) throw new UsageError(`--${name.replace("Limit", "-limit")} ${why}`);
}

async function openInBrowser(path: string, query: Query, flags: Flags): Promise<void> {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encodeURIComponent(value).replace(/%2C|%3A/g, decodeURIComponent)}`,
  );
  await (await import("./browser/serve.js")).serve(
    `#/${path}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`,
    flags,
  );
}

function encodeSave({ engine }: AnyPuzzle, { history, elapsedMs, meta }: Opening): string {
  return Buffer.from(JSON.stringify(engine.toSave(history, { elapsedMs, meta }))).toString("base64url");
}

async function dealOpening(puzzle: AnyPuzzle, flags: Flags, toPlay: boolean): Promise<Opening> {
  return { history: puzzle.engine.createHistory((await puzzle.deal(flags, toPlay)).setup) };
}

/** Prints the board and its solution. With `-g true`, the browser then plays the solution back. */
async function solveOne(puzzle: AnyPuzzle, flags: Flags, loaded: Opening | undefined): Promise<void> {
  const { method, heuristic } = solveOptions(flags, await puzzle.loadSolver());
  const seed = flags.seed ?? String(randomInt(1e9));
  const opening = loaded ?? (await dealOpening(puzzle, { ...flags, seed }, flags.difficulty !== undefined));
  const { game } = opening.history;
  const board = flags.steps ? [] : [...puzzle.draw(game, createStyle(isFancy(process.stdout))), ""];
  const heading = loaded ? [] : [`Seed ${printable(seed)}`];
  if (!flags.json) await print([...heading, ...board].join("\n"));
  else if (!loaded && flags.seed === undefined) process.stderr.write(`note: dealt with --seed ${seed}\n`);
  const result = await solveGame(puzzle, game, flags);
  if (!flags.gui || result?.status !== "solved" || process.exitCode === EXIT.interrupted) return;
  const query = {
    save: encodeSave(puzzle, opening),
    method,
    heuristic,
    modes: flags.modes,
    effort: flags.effort,
    solution: result.moves.join(","),
  };
  await openInBrowser(`${puzzle.name}/watch`, query, flags);
}

async function playInBrowser(puzzle: AnyPuzzle, flags: Flags, loaded: Opening | undefined): Promise<void> {
  refuse(flags, ["save"], "is for the terminal: add -g false");
  refuse(flags, ["effort", "modes", "timeLimit", "memoryLimit"], "needs --search_method, or -g false");
  // Dealt here too, so that a bad setting is reported where it was typed.
  const dealt = loaded ?? (await dealOpening(puzzle, flags, false));
  const needsSave = loaded !== undefined || flags.rule !== undefined;
  await openInBrowser(
    puzzle.name,
    needsSave ? { save: encodeSave(puzzle, dealt) } : puzzle.query(flags),
    flags,
  );
}

/** `puzzles GAME`: plays one game, in the browser or the terminal, or solves it. */
export async function start(puzzle: AnyPuzzle, flags: Flags): Promise<void> {
  if (flags.resume !== undefined) {
    const dealing = ["move_allowance", "num_jokers", "colors", "difficulty", "level", "seed"] as const;
    refuse(flags, dealing, "is for dealing a board, and cannot be used with --resume");
  }
  const loaded = flags.resume === undefined ? undefined : await loadGame(puzzle, flags.resume, flags);
  if (flags.search_method !== undefined) {
    refuse(flags, ["save"], "is for playing, and cannot be used with --search_method");
    return solveOne(puzzle, flags, loaded);
  }
  refuse(flags, ["json", "steps"], "needs --search_method");
  // Checks the name. In the original game the flag was harmless without a method, and so it is here.
  if (flags.heuristic !== undefined) solveOptions(flags, await puzzle.loadSolver());
  if (flags.gui ?? true) return playInBrowser(puzzle, flags, loaded);
  const { playInTerminal } =
    puzzle.name === "cogito" ? await import("./play/cogito.js") : await import("./play/colorfill.js");
  await playInTerminal(flags, loaded);
}
