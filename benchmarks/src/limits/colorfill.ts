import {
  createGame,
  type DealingOptions,
  type Game,
  limits,
  type Modes,
  type Move,
} from "@puzzles/colorfill-core";
import * as solver from "@puzzles/colorfill-core/solver";
import { type Call, callOf, type Stop } from "./calls.js";

const SIDE: number = limits.side;
const FURTHER_COLORS: string = "ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛЦЧШЩЪЫЭЮЯЄЂЉ";

/** One corridor, which turns back at the top and the bottom: the longest way, and the most turns of a sweep. */
const CORRIDOR: readonly string[] = Array.from({ length: SIDE }, (_, row: number): string =>
  (row === 0 ? "#.##" : row === SIDE - 1 ? "###." : "#.#.").repeat(SIDE / 4),
);

const DEALS: Readonly<Record<string, DealingOptions>> = {
  "36 colours": { size: [SIDE, SIDE], colors: 36 },
  "16,000 jokers": { size: [SIDE, SIDE], colors: 36, jokers: 16_000 },
  "2 colours": { size: [SIDE, SIDE], colors: 2 },
  corridor: { shape: CORRIDOR, colors: 36 },
  "corridor of jokers": { shape: CORRIDOR, colors: 3, jokers: 32_000 },
};

export function* colorfillCalls(onlyAuto: boolean): Generator<Call> {
  const games = Object.entries(DEALS).map(([name, options]): [string, Game] => [
    name,
    createGame({ ...options, seed: 1, allowance: null }),
  ]);
  games.push(["64 colours", withFurtherColors(games[0]![1])]);
  for (const [index, [name, game]] of games.entries()) {
    for (const modes of ["orthogonal", "knight", "both"] as const) {
      yield* entries(`${name}, ${modes}`, game, modes);
      // The textbook methods are slowest with the most moves to try.
      if (!onlyAuto && modes !== "knight" && /colours|16/.test(name) && index !== 2)
        yield* textbookCalls(`${name}, ${modes}`, game, modes);
    }
    if (game.setup.colors.length >= limits.colors) yield* longGames(name, game);
  }
  const dealForms = [solver.deal, solver.dealAsync] as const;
  for (const [name, dealing] of Object.entries(DEALS)) {
    for (const [entry, options] of Object.entries({
      deal: {},
      "deal, winRate": { winRate: 0.5 },
      "deal, targetPar": { targetPar: 5 },
    }))
      yield callOf(entry, name, dealForms, [], { ...dealing, seed: 1, ...options });
  }
}

function* entries(board: string, game: Game, modes: Modes): Generator<Call> {
  yield callOf("solve, auto", board, [solver.solve, solver.solveAsync], [game], { modes });
  yield callOf("hint", board, [solver.hint, solver.hintAsync], [game], { modes });
  yield callOf("rate", board, [solver.rate, solver.rateAsync], [game], { modes });
  yield {
    entry: "compare",
    board,
    async: (stop: Stop) => solver.compare({ games: [game], methods: ["auto"], modes, ...stop }),
  };
}

function* textbookCalls(board: string, game: Game, modes: Modes): Generator<Call> {
  const forms = [solver.solve, solver.solveAsync] as const;
  for (const method of solver.methods.slice(1))
    yield callOf(`solve, ${method}`, board, forms, [game], { modes, method });
  for (const heuristic of Object.keys(solver.heuristics) as solver.HeuristicName[])
    yield callOf("solve, astar", `${board}, ${heuristic}`, forms, [game], {
      modes,
      method: "astar" as const,
      heuristic,
    });
}

/** Every change of mode finds the flood afresh, which is dearest when the flood is nearly the whole board. */
function* longGames(name: string, game: Game): Generator<Call> {
  const result = solver.solve(game, { timeLimitMs: 0 });
  if (result.status !== "solved") throw new Error(`${name} has no solution`);
  const opening = result.moves.slice(0, Math.floor(result.cost * 0.8));
  const [first, second] = [...game.setup.colors].filter((color: string): boolean => color !== opening.at(-1));
  const toggles = Array.from({ length: 10_000 }, (): Move[] => [`k:${first}`, second!]).flat();
  const plays = { "one leap": [...opening, toggles[0]!], "20,000 toggles": [...opening, ...toggles] };
  for (const [kind, moves] of Object.entries(plays)) {
    const board = `${name}, ${kind}`;
    yield callOf("review", board, [solver.review, solver.reviewAsync], [game.setup, moves], {});
    yield callOf("hint, plan", board, [solver.hint, solver.hintAsync], [game], {
      modes: "both" as const,
      plan: moves,
    });
  }
}

function withFurtherColors({ board }: Game): Game {
  const recolor = (row: string, down: number): string =>
    row.replace(
      /./g,
      (color: string, right: number): string => FURTHER_COLORS[(down * 29 + right * 13) % 64] ?? color,
    );
  return createGame({ board: board.map(recolor) });
}
