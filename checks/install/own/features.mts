// Takes both puzzles through all that a puzzle gets from its rules. It must compile strictly, with no cast.
import { Worker } from "node:worker_threads";
import type { Puzzle } from "@puzzles/kit";
import { algorithms } from "@puzzles/search";
import coins from "./coins.mjs";
import lights from "./lights.mjs";

async function tour(puzzle: Puzzle) {
  const game = await puzzle.deal({ seed: 1, targetPar: 3, allowance: 3 });
  const session = puzzle.createSession(game);
  const best = await puzzle.hint(game);
  session.play(puzzle.legalMoves(game).find((move) => !best.plan.includes(move)) ?? "");
  const advice = await session.hint();
  const reloaded = puzzle.createSession(JSON.stringify(session.toSave()));
  reloaded.undo();
  for (const move of best.plan) reloaded.play(move);
  const { methods } = await puzzle.loadSolver();
  const results = await Promise.all(methods.map((method) => puzzle.solve(game, { method })));
  const { summary } = await puzzle.compare({
    count: 2,
    methods: ["astar", "bfs"],
    dealing: { targetPar: 2 },
  });
  return {
    par: game.setup.par,
    undo: advice?.undo,
    ending: reloaded.getSnapshot().game.status,
    help: reloaded.getSnapshot().help,
    replayed: puzzle.replay(game.setup, best.plan).status,
    solved: results.every(({ status }) => status === "solved"),
    lengths: summary.map(({ length }) => length),
  };
}

const board = lights.createGame({ side: 4, seed: 1 });
const side: number = board.setup.side;
const corner: boolean | undefined = board.state[0]?.[0];
const own = await lights.solve(board, {
  method: algorithms.idastar,
  heuristic: { create: () => (rows) => rows.length * 0 },
  maxExpanded: 10,
});
const named = await lights.solve(board, { method: "astar", heuristic: "lit" });

const bill = await coins.deal({ purse: "heavy", seed: 1 });
const purse: "light" | "heavy" = bill.setup.purse;
const solver = coins.createSolver({ worker: () => new Worker(new URL("./worker.mjs", import.meta.url)) });
const remote = await coins.createSession(bill, { solver }).hint();
// A function cannot cross to a worker, so this fails only if one is running.
const isInWorker = await solver.solve(bill, { heuristic: () => 0 }).then(
  () => false,
  () => true,
);
solver.close();

export function mistakes() {
  // @ts-expect-error: no such setting
  lights.createGame({ sides: 3 });
  // @ts-expect-error: no such choice
  coins.createGame({ purse: "empty" });
  // @ts-expect-error: no such heuristic
  lights.solve(board, { heuristic: "dark" });
}

console.log(
  JSON.stringify({
    tours: [await tour(lights), await tour(coins)],
    typed: [side, typeof corner, purse, own.method, named.heuristic],
    worker: [isInWorker, remote?.remaining === bill.setup.par],
  }),
);
