// Also run as CommonJS, so it has no top-level await.
import * as cogito from "@puzzles/cogito-core";
import { parseBoards as parseCogito } from "@puzzles/cogito-core/formats";
import { createSession as createCogitoSession } from "@puzzles/cogito-core/session";
import { solve as solveCogito } from "@puzzles/cogito-core/solver";
import { createSolver as createCogitoSolver } from "@puzzles/cogito-core/worker";
import { createGame, isPuzzleError, replay } from "@puzzles/colorfill-core";
import { parseBoards } from "@puzzles/colorfill-core/formats";
import { createSession } from "@puzzles/colorfill-core/session";
import { solve } from "@puzzles/colorfill-core/solver";
import { createSolver } from "@puzzles/colorfill-core/worker";
import { colorFillMessages } from "@puzzles/elements";
import { createGrid } from "@puzzles/search/grid";

async function main(): Promise<void> {
  const flood = createGame({ seed: 1 });
  const level = cogito.createGame({ level: 1, seed: 1 });
  const here = solve(flood);
  const there = await createSolver().solve(flood);
  const pressed = await createCogitoSolver().hint(level);
  const sessions = [createSession({ seed: 1 }), createCogitoSession({ level: 1, seed: 1 })];
  for (const session of sessions) for (const move of (await session.hint())?.plan ?? []) session.play(move);
  const path = createGrid({ width: 3, height: 2, costs: [1, 0, 1, 1, 1, 1] }).findPath(
    { x: 0, y: 0 },
    { x: 2, y: 0 },
  );
  console.log(
    JSON.stringify({
      flood: [here, there].map(
        (result) =>
          result.status === "solved" && `${result.engine} ${replay(flood.setup, result.moves).status}`,
      ),
      cogito: [solveCogito(level).status, cogito.replay(level.setup, pressed.plan).status],
      boards: [parseBoards("RG\nGR\n").length, parseCogito(level.board.join("\n"), { rule: 1 }).length],
      sessions: sessions.map((session) => session.getSnapshot().game.status),
      path: path.status === "solved" && path.cost,
      error: await createSolver()
        .deal({ size: [0, 0] })
        .catch(isPuzzleError),
      element: colorFillMessages.hint,
    }),
  );
}

main();
