import { randomInt } from "node:crypto";
import type { PlayedGame, Session } from "@puzzles/kit/session";
import { DEALING_ONLY, type Flags, refuse } from "./arguments/flags.js";
import { isModule } from "./batch/own-heuristic.js";
import { solveGame } from "./batch/solve.js";
import { solveOptions } from "./batch/solve-options.js";
import { wasInterrupted } from "./exit.js";
import { createDealer, dealingOf, preview, settingsOf, sourceOf } from "./games/dealing.js";
import type { TerminalPuzzle } from "./games/types.js";
import { loadGame, type Opening } from "./play/opening.js";
import { note, print } from "./terminal/output.js";
import { createStyle, isFancy } from "./terminal/style.js";
import { printable } from "./terminal/text.js";

type Query = Record<string, string | number | undefined>;

async function openInBrowser(path: string, query: Query, flags: Flags): Promise<void> {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined
      ? []
      : `${key}=${encodeURIComponent(value).replace(/%2C|%3A|%2F/g, decodeURIComponent)}`,
  );
  await (await import("./browser/serve.js")).serve(
    `#/${path}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`,
    flags,
  );
}

function encodeSave(session: Session): string {
  return Buffer.from(JSON.stringify(session.toSave())).toString("base64url");
}

/** Prints the board and its solution. With `-g true`, the browser then plays the solution back. */
async function solveOne(puzzle: TerminalPuzzle, flags: Flags, loaded: Opening | undefined): Promise<void> {
  const { method, heuristic } = await solveOptions(flags, await puzzle.loadSolver());
  const seed = flags.seed ?? String(randomInt(1e9));
  // Solving ignores the allowance, so a board that has none yet gets one only on request.
  const needsAllowance = ({ setup }: PlayedGame): boolean =>
    (setup.allowance ?? flags.difficulty ?? flags.winRate) !== undefined;
  const session =
    loaded?.session ??
    puzzle.createSession(await (await createDealer(puzzle, { ...flags, seed }, needsAllowance))(0));
  const { game } = session.getSnapshot();
  const board = flags.steps ? [] : [...puzzle.draw(game, createStyle(isFancy(process.stdout))), ""];
  const heading = loaded ? [] : [`Seed ${printable(seed)}`];
  if (!flags.json) await print([...heading, ...board].join("\n"));
  else if (!loaded && flags.seed === undefined) note(`dealt with --seed ${seed}`);
  const result = await solveGame(puzzle, game, flags);
  if (!flags.gui || result?.status !== "solved" || wasInterrupted()) return;
  const query = {
    save: encodeSave(session),
    method,
    heuristic: isModule(heuristic) ? undefined : heuristic,
    modes: flags.modes,
    effort: flags.effort,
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
  refuse(
    flags,
    ["effort", "modes", "timeLimit", "memoryLimit", "maxExpanded"],
    "needs --search_method, or -g false",
  );
  if (loaded) return openInBrowser(puzzle.name, { save: encodeSave(loaded.session) }, flags);
  // Dealt here too, so that a bad setting is reported where it was typed.
  const { game, fitting } = preview(puzzle, dealingOf(puzzle, flags));
  const isWaiting = fitting && game.setup.allowance === null;
  // A link spells out the difficulty that its board waits for.
  const difficulty = flags.difficulty ?? (isWaiting && flags.winRate === undefined ? "normal" : undefined);
  await openInBrowser(puzzle.name, settingsOf({ ...flags, difficulty }), flags);
}

/** `puzzles GAME`: plays one game, in the browser or the terminal, or solves it. */
export async function start(puzzle: TerminalPuzzle, flags: Flags): Promise<void> {
  if (flags.resume !== undefined) {
    refuse(flags, DEALING_ONLY, "is for dealing a board, and cannot be used with --resume");
  }
  const loaded = flags.resume === undefined ? undefined : await loadGame(puzzle, flags.resume, flags);
  if (flags.search_method !== undefined) {
    refuse(flags, ["save"], "is for playing, and cannot be used with --search_method");
    return solveOne(puzzle, flags, loaded);
  }
  refuse(flags, ["trace", "json", "steps", "weight", "width"], "needs --search_method");
  // Checks the name. In the original game the flag was harmless without a method, and so it is here.
  if (flags.heuristic !== undefined) await solveOptions(flags, await puzzle.loadSolver());
  if (flags.gui ?? true) return playInBrowser(puzzle, flags, loaded);
  const opening = loaded ?? { session: puzzle.createSession(await sourceOf(puzzle, flags)) };
  await (await import("./play/terminal.js")).playInTerminal(puzzle, flags, opening);
}
