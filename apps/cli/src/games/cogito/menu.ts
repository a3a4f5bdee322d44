// The original game's menu: play, or let an algorithm solve the levels.
import { type Game, nextLevel } from "@puzzles/cogito-core";
import { settingsLike } from "@puzzles/cogito-core/session";
import { guidedAlgorithms } from "@puzzles/search";
import type { Flags } from "../../arguments/flags.js";
import { solveBoards } from "../../batch/solve.js";
import { wasInterrupted } from "../../exit.js";
import type { View } from "../../play/view.js";
import type { Lines } from "../../terminal/lines.js";
import { print } from "../../terminal/output.js";
import { QUIT_KEYS, readKey } from "../../terminal/screen.js";
import { dealingOf, type Options, sourceOf } from "../puzzle.js";
import { drawBoard } from "./board.js";

/** In the order of their keys. Any other method of the solver follows them, under its own name. */
const TITLES: Readonly<Record<string, string>> = {
  auto: "the tuned solver (auto)",
  astar: "A*",
  greedy: "greedy search",
  idastar: "IDA*",
  beam: "beam search",
  ucs: "uniform-cost search",
  iddfs: "iterative deepening",
  bfs: "breadth-first search",
  dfs: "depth-first search",
};

const KEYS: string = "1234567890ABCDEFGH";

/** A script may leave the menu out, and begin with a move or a word of the game. */
const PLAYING: RegExp = /^(?:[RLDU] ?\d|h|hint|\?|follow|help|undo|new|next|save(?: .*)?)$/i;

/** Shows the labels, and gives the name of the one that is chosen by key or by name. Undefined is for quitting. */
async function choose(
  title: string,
  labels: ReadonlyMap<string, string>,
  lines: Lines | undefined,
): Promise<string | undefined> {
  const names = [...labels.keys()];
  await print(
    [title, ...names.map((name, at) => `  ${KEYS[at]}  ${labels.get(name)}`), "  Q  Quit"].join("\n"),
  );
  for (;;) {
    const typed = await (lines ? lines.next() : readKey());
    if (typed === undefined || QUIT_KEYS.includes(typed) || /^(?:q|quit|exit)$/i.test(typed))
      return undefined;
    const word = typed === "Enter" ? "1" : typed.toLowerCase().replace("*", "star");
    const chosen = names.find((name, at) => word === name || word === KEYS[at]!.toLowerCase());
    if (chosen) return chosen;
    if (lines && labels.has("play") && PLAYING.test(typed)) {
      lines.putBack = typed;
      return "play";
    }
    if (lines) await print("Type a key from the list.");
  }
}

/** What follows the game: the next level or, in free play, board `index` of a series with its rule and objective. */
export function nextOptions({ puzzle, now, flags }: View<Game>, index: number): Options {
  const level = nextLevel(now.game.setup);
  const { seed, targetPar } = dealingOf(puzzle, flags, level ? 0 : index);
  if (level) return { level, targetPar, seed };
  return { ...puzzle.readSettings(settingsLike(now.game.setup, flags.settings)), seed };
}

/** Solves one level after another, for as long as the player wants. */
async function solveLevels(view: View<Game>, flags: Flags, lines: Lines | undefined): Promise<void> {
  for (let index = 1; ; index++) {
    const { game } = view.now;
    const { level, rule } = game.setup;
    await print(["", level === undefined ? `Rule ${rule}` : `Level ${level}`, ...drawBoard(game)].join("\n"));
    await solveBoards(view.puzzle, flags, game);
    const label = nextLevel(game.setup) ? "Next level" : "Another board";
    if (wasInterrupted() || !(await choose("", new Map([["next", label]]), lines))) return;
    view.session.open(await sourceOf(view.puzzle, nextOptions(view, index)));
  }
}

/** Tells whether the player wants to play. Any other choice is carried out here. */
export async function runMenu(view: View<Game>, lines: Lines | undefined): Promise<boolean> {
  const { puzzle, flags } = view;
  const { methods, heuristics } = await puzzle.loadSolver();
  const choices = new Map([["play", "Play"]]);
  for (const name of [...Object.keys(TITLES), ...methods])
    choices.set(name, `Let ${TITLES[name] ?? `${name} search`} solve the levels`);
  const method = await choose(puzzle.title, choices, lines);
  if (method === undefined || method === "play") return method === "play";

  let { heuristic } = flags;
  if (!flags.given.heuristic && guidedAlgorithms.some((name) => name === method)) {
    const labels = new Map([["true", "The method's default"]]);
    for (const name of Object.keys(heuristics)) labels.set(name, name);
    const chosen = await choose("\nWith which heuristic?", labels, lines);
    if (chosen === undefined) return false;
    if (chosen !== "true") heuristic = chosen;
  }
  await solveLevels(view, { ...flags, search_method: method, heuristic }, lines);
  return false;
}
