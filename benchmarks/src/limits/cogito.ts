import { createGame, type GameOptions, limits } from "@puzzles/cogito-core";
import * as solver from "@puzzles/cogito-core/solver";
import { type Call, callOf, type Stop } from "./calls.js";

const PIECES: string = ".#ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789";

/** The largest size, with every kind of cell. */
const MOSAIC: readonly string[] = Array.from({ length: limits.side }, (_, row: number): string =>
  PIECES.repeat(2).substr((row * limits.side) % PIECES.length, limits.side),
);

export function* cogitoCalls(onlyAuto: boolean): Generator<Call> {
  const deals: Record<string, GameOptions> = { "the last level": { level: limits.level } };
  for (const rule of [1, 7, 10, 12])
    deals[`16×16 mosaic, rule ${rule}`] = { rule, goal: MOSAIC, shuffles: 2000 };
  deals["16×16 block"] = { rule: 1, size: [limits.side, limits.side], shuffles: 2000 };
  const solveForms = [solver.solve, solver.solveAsync] as const;
  const dealForms = [solver.deal, solver.dealAsync] as const;
  for (const [board, dealing] of Object.entries(deals)) {
    const game = createGame({ ...dealing, seed: 1 });
    for (const effort of solver.efforts)
      yield callOf("solve, auto", `${board}, ${effort}`, solveForms, [game], { effort });
    yield callOf("hint", board, [solver.hint, solver.hintAsync], [game], {});
    yield callOf("deal", board, dealForms, [], { ...dealing, seed: 1 });
    yield callOf("deal, targetPar", board, dealForms, [], { ...dealing, seed: 1, targetPar: 30 });
    yield {
      entry: "compare",
      board,
      async: (stop: Stop) => solver.compare({ games: [game], methods: ["auto"], ...stop }),
    };
    if (onlyAuto) continue;
    for (const method of solver.methods.slice(1))
      yield callOf(`solve, ${method}`, board, solveForms, [game], { method });
    for (const heuristic of Object.keys(solver.heuristics) as solver.HeuristicName[])
      yield callOf("solve, astar", `${board}, ${heuristic}`, solveForms, [game], {
        method: "astar" as const,
        heuristic,
      });
  }
}
