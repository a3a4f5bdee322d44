import { type Game, nextLevel } from "@puzzles/cogito-core";
import { settingsLike } from "@puzzles/cogito-core/session";
import { guidedAlgorithms } from "@puzzles/search";
import { solveBoards } from "../../batch/solve.js";
import { wasInterrupted } from "../../exit.js";
import { choose } from "../../play/menu.js";
import { print } from "../../terminal/output.js";
import { createStyle } from "../../terminal/style.js";
import { dealingOf, sourceOf } from "../dealing.js";
import type { PlayContext } from "../types.js";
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

/** A script may leave the menu out, and begin with a move or a word of the game. */
const isPlay = (line: string): boolean =>
  /^(?:[RLDU] ?\d|h|hint|\?|f|follow|help|undo|new|next|save(?: .*)?)$/i.test(line);

/** What follows the game: the next level or, in free play, board `index` of a series with its rule and objective. */
export function nextOptions(
  { puzzle, session, flags }: PlayContext<Game>,
  index: number,
): Record<string, unknown> {
  const { setup } = session.getSnapshot().game;
  const level = nextLevel(setup);
  const { seed, targetPar } = dealingOf(puzzle, flags, level ? 0 : index);
  return {
    ...(level ? { level, targetPar } : puzzle.readSettings(settingsLike(setup, flags.settings))),
    seed,
  };
}

async function chooseHeuristic({ puzzle, lines }: PlayContext<Game>): Promise<string | undefined> {
  const names = Object.keys((await puzzle.loadSolver()).heuristics);
  const choices = [
    { name: "true", label: "The method's default" },
    ...names.map((name) => ({ name, label: name })),
  ];
  return choose("\nWith which heuristic?", choices, lines);
}

/** Solves one level after another, for as long as the player wants. */
async function solveLevels(context: PlayContext<Game>): Promise<void> {
  const { puzzle, session, flags, lines } = context;
  for (let index = 1; ; index++) {
    const { game } = session.getSnapshot();
    const { level, rule } = game.setup;
    await print(
      [
        "",
        level === undefined ? `Rule ${rule}` : `Level ${level}`,
        ...drawBoard(game, createStyle(lines === undefined)),
      ].join("\n"),
    );
    await solveBoards(puzzle, [], flags, game);
    const label = nextLevel(game.setup) ? "Next level" : "Another board";
    if (wasInterrupted() || !(await choose("", [{ name: "next", label }], lines))) return;
    session.open(await sourceOf(puzzle, nextOptions(context, index)));
  }
}

/** The original game's menu: play, or let an algorithm solve the levels, which is then done here. */
export async function runMenu(context: PlayContext<Game>): Promise<"play" | "done"> {
  const { puzzle, flags, lines } = context;
  const names = new Set([...Object.keys(TITLES), ...(await puzzle.loadSolver()).methods]);
  const solvers = [...names].map((name) => ({
    name,
    label: `Let ${TITLES[name] ?? `${name} search`} solve the levels`,
  }));
  const method = await choose(puzzle.title, [{ name: "play", label: "Play" }, ...solvers], lines, isPlay);
  if (method === "play") return "play";
  if (method === undefined) return "done";
  const isGuided = guidedAlgorithms.some((name) => name === method);
  const heuristic = flags.heuristic ?? (isGuided ? await chooseHeuristic(context) : "true");
  if (heuristic !== undefined)
    await solveLevels({ ...context, flags: { ...flags, search_method: method, heuristic } });
  return "done";
}
