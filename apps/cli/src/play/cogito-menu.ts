import type { Game } from "@puzzles/cogito-core";
import type { Flags } from "../arguments/flags.js";
import { solveGame } from "../batch/solve.js";
import { EXIT } from "../exit.js";
import { cogito } from "../games/cogito.js";
import { drawTable } from "../games/cogito-board.js";
import type { Lines } from "../terminal/lines.js";
import { print } from "../terminal/output.js";
import { createStyle } from "../terminal/style.js";
import { type Choice, choose } from "./menu.js";

const MAIN_MENU: readonly Choice[] = [
  { name: "play", label: "Play" },
  { name: "auto", label: "Let the tuned solver solve the levels (auto)" },
  { name: "astar", label: "Let A* solve them" },
  { name: "greedy", label: "Let greedy search solve them" },
  { name: "idastar", label: "Let IDA* solve them" },
  { name: "beam", label: "Let beam search solve them" },
  { name: "ucs", label: "Let uniform-cost search solve them" },
  { name: "iddfs", label: "Let iterative deepening solve them" },
  { name: "bfs", label: "Let breadth-first search solve them" },
  { name: "dfs", label: "Let depth-first search solve them" },
];

const INFORMED: readonly string[] = ["astar", "greedy", "idastar", "beam"];

/** A script may leave the menu out, and begin with a move or a word of the game. */
const isPlay = (line: string): boolean =>
  /^(?:[RLDU] ?\d|h|hint|\?|f|follow|help|undo|save(?: .*)?)$/i.test(line);

async function chooseHeuristic(lines: Lines | undefined): Promise<string | undefined> {
  const names = Object.keys((await cogito.loadSolver()).heuristics);
  const choices = [
    { name: "true", label: "The method's default" },
    ...names.map((name) => ({ name, label: name })),
  ];
  return choose("\nWith which heuristic?", choices, lines);
}

/** Solves one level after another, for as long as the player wants. */
async function solveLevels(first: Game, flags: Flags, lines: Lines | undefined): Promise<void> {
  for (let game = first; ; ) {
    const { level, rule } = game.setup;
    await print(
      [
        "",
        level === undefined ? `Rule ${rule}` : `Level ${level}`,
        ...drawTable(game, createStyle(lines === undefined)),
      ].join("\n"),
    );
    await solveGame(cogito, game, flags);
    if (
      process.exitCode === EXIT.interrupted ||
      !(await choose("", [{ name: "next", label: "Next level" }], lines))
    )
      return;
    game = await cogito.deal({ seed: flags.seed, level: (level ?? 0) + 1 }, false);
  }
}

/** The original game's menu: play, or let an algorithm solve the levels, which is then done here. */
export async function runMenu(first: Game, flags: Flags, lines: Lines | undefined): Promise<"play" | "done"> {
  const method = await choose("Cogito", MAIN_MENU, lines, isPlay);
  if (method === "play") return "play";
  if (method === undefined) return "done";
  const heuristic = flags.heuristic ?? (INFORMED.includes(method) ? await chooseHeuristic(lines) : "true");
  if (heuristic !== undefined)
    await solveLevels(first, { ...flags, search_method: method, heuristic }, lines);
  return "done";
}
