// Also run as CommonJS, so it has no top-level await.
import * as cogito from "@puzzles/cogito-core";
import { parseBoards as parseCogito } from "@puzzles/cogito-core/formats";
import { solve as solveCogito } from "@puzzles/cogito-core/solver";
import { createSolver as createCogitoSolver } from "@puzzles/cogito-core/worker";
import { createGame, isPuzzleError, replay } from "@puzzles/colorfill-core";
import { parseBoards } from "@puzzles/colorfill-core/formats";
import { solve } from "@puzzles/colorfill-core/solver";
import { createSolver } from "@puzzles/colorfill-core/worker";
import { colorFillMessages } from "@puzzles/elements";

async function main(): Promise<void> {
  const flood = createGame({ seed: 1 });
  const level = cogito.createGame({ level: 1, seed: 1 });
  const here = solve(flood);
  const there = await createSolver().solve(flood);
  const pressed = await createCogitoSolver().hint(level);
  console.log(
    JSON.stringify({
      flood: [here, there].map(
        (result) =>
          result.status === "solved" && `${result.engine} ${replay(flood.setup, result.moves).status}`,
      ),
      cogito: [solveCogito(level).status, cogito.replay(level.setup, pressed.plan).status],
      boards: [parseBoards("RG\nGR\n").length, parseCogito(level.board.join("\n"), { rule: 1 }).length],
      error: await createSolver()
        .deal({ size: [0, 0] })
        .catch(isPuzzleError),
      element: colorFillMessages.hint,
    }),
  );
}

main();
