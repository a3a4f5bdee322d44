// A React game with its own drawing and hints from a worker, beside both elements.
import { createGame, type Game, legalMoves, play } from "@puzzles/colorfill-core";
import { createSolver } from "@puzzles/colorfill-core/worker";
import "@puzzles/elements";
import { type ReactElement, useState } from "react";
import { createRoot } from "react-dom/client";

const PAINT: Record<string, string> = { Y: "gold", B: "royalblue", G: "seagreen", R: "tomato" };
const solver = createSolver();

function Flood(): ReactElement {
  const [game, setGame] = useState<Game>(() => createGame({ seed: 1 }));
  const [advice, setAdvice] = useState<string>("");

  async function advise(): Promise<void> {
    const [{ move }, { engine }] = await Promise.all([solver.hint(game), solver.solve(game)]);
    setAdvice(`${engine} says ${move}`);
  }

  function choose(move: string): void {
    setGame(play(game, move));
    setAdvice("");
  }

  const cells = game.board.flatMap((row, y) => [...row].map((color, x) => ({ x, y, fill: PAINT[color] })));
  return (
    <>
      <svg viewBox="0 0 10 20" height="200">
        <title>{game.status}</title>
        {cells.map((cell) => (
          <rect key={`${cell.x} ${cell.y}`} width="1" height="1" {...cell} />
        ))}
      </svg>
      {legalMoves(game, "orthogonal").map((move) => (
        <button type="button" key={move} onClick={() => choose(move)}>
          {move}
        </button>
      ))}
      <button type="button" onClick={advise}>
        Advise
      </button>
      <output>{advice}</output>
    </>
  );
}

createRoot(document.querySelector("main")!).render(<Flood />);
