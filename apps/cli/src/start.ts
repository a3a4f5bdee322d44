import { randomInt } from "node:crypto";
import type { AnyGame } from "@puzzles/kit";
import { formatSetting, kebabCase, parseSetting } from "@puzzles/kit/settings";
import { type Flags, refuse, type SettingTexts } from "./arguments/flags.js";
import { solveBoards } from "./batch/solve.js";
import { solveOptions } from "./batch/solve-options.js";
import { UsageError, wasInterrupted } from "./exit.js";
import { dealingOf, dealUnfitted, hasLimitFlag, sourceOf } from "./games/dealing.js";
import type { TerminalPuzzle } from "./games/types.js";
import { isModule } from "./modules.js";
import { loadGame, type Opening } from "./play/opening.js";
import { note, print } from "./terminal/output.js";
import { createStyle, isFancy } from "./terminal/style.js";
import { printable } from "./terminal/text.js";

/** The version of the demo's links that this command writes. */
const LINK_VERSION: number = 3;

async function openInBrowser(path: string, query: SettingTexts, flags: Flags): Promise<void> {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined
      ? []
      : `${key}=${encodeURIComponent(value).replace(/%2C|%3A|%2F/g, decodeURIComponent)}`,
  );
  const search = pairs.length > 0 ? `?v=${LINK_VERSION}&${pairs.join("&")}` : "";
  await (await import("./browser/serve.js")).serve(`#/${path}${search}`, flags);
}

const encodeSave = (save: object): string => Buffer.from(JSON.stringify(save)).toString("base64url");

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
async function solveOne(puzzle: TerminalPuzzle, flags: Flags, loaded: Opening | undefined): Promise<void> {
  refuse(flags, ["save"], "is for playing, and cannot be used with --search_method");
  const { method, heuristic } = await solveOptions(flags, await puzzle.loadSolver());
  const session = loaded?.session ?? puzzle.createSession(await dealToSolve(puzzle, flags));
  const { game } = session.getSnapshot();
  if (!flags.json && !flags.steps)
    await print(`${puzzle.draw(game, createStyle(isFancy(process.stdout))).join("\n")}\n`);
  const result = await solveBoards(puzzle, [], flags, game);
  if (!flags.gui || result?.status !== "solved" || wasInterrupted()) return;
  const query = {
    save: encodeSave(session.toSave()),
    method,
    heuristic: isModule(heuristic) ? undefined : heuristic,
    ...flags.solverSettings,
    solution: result.moves.join(","),
  };
  await openInBrowser(`${puzzle.name}/watch`, query, flags);
}

async function playInBrowser(
  puzzle: TerminalPuzzle,
  flags: Flags,
  loaded: Opening | undefined,
): Promise<void> {
  refuse(flags, ["save"], "is for the terminal: add -g false");
  const solving = Object.keys(puzzle.solverSettings).map((name) => `solverSettings.${name}`);
  refuse(
    flags,
    [...solving, "timeLimit", "memoryLimit", "maxExpanded"],
    "needs --search_method, or -g false",
  );
  if (loaded) return openInBrowser(puzzle.name, { save: encodeSave(loaded.session.toSave()) }, flags);
  // Dealt here too, so that a bad setting is reported where it was typed.
  await dealUnfitted(puzzle, { ...dealingOf(puzzle, flags), targetPar: undefined });
  const query = Object.entries(flags.settings).map(([name, text = ""]) => {
    const setting = puzzle.settings[name]!;
    return [name, formatSetting(setting, parseSetting(setting, text))];
  });
  await openInBrowser(puzzle.name, Object.fromEntries(query), flags);
}

/** `puzzles GAME`: plays one game, in the browser or the terminal, or solves it. */
export async function start(puzzle: TerminalPuzzle, flags: Flags): Promise<void> {
  if (flags.gui && puzzle.path) throw new UsageError(`${puzzle.path} can be played only in the terminal`);
  const loaded = flags.resume === undefined ? undefined : await loadGame(puzzle, flags.resume, flags);
  if (flags.search_method !== undefined) return solveOne(puzzle, flags, loaded);
  refuse(flags, ["trace", "json", "steps", "weight", "width"], "needs --search_method");
  // Checks the name. In the original game the flag was harmless without a method, and so it is here.
  if (flags.heuristic !== undefined) await solveOptions(flags, await puzzle.loadSolver());
  if (flags.gui ?? !puzzle.path) return playInBrowser(puzzle, flags, loaded);
  const opening = loaded ?? {
    session: puzzle.createSession(await sourceOf(puzzle, dealingOf(puzzle, flags))),
  };
  await (await import("./play/terminal.js")).playInTerminal(puzzle, flags, opening);
}
