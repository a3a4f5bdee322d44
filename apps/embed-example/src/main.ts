import { legalMoves } from "@puzzles/colorfill-core";
import { createSession, type Session, type Snapshot } from "@puzzles/colorfill-core/session";
import { createSolver, type Solver } from "@puzzles/colorfill-core/worker";
import { drawBeads, drawMetals, nameOf } from "./draw.js";
import { LEVEL_COUNT, levelOptions } from "./levels.js";

const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector(selector)!;
const solver: Solver = createSolver();
const stored: string | null = localStorage.getItem("beadwork");
const session: Session = createSession(stored ?? (await solver.deal(levelOptions(1))), { solver });
let level: number = Number(session.getSnapshot().meta ?? 1);

function describe({ game, hint }: Snapshot): string {
  if (game.status === "won") return level < LEVEL_COUNT ? `Done, with par ${game.setup.par}.` : "All done!";
  if (hint?.undo) return `Undo ${hint.undo}.`;
  if (game.status === "lost" || hint?.winnable === "no") return "Too few moves: undo, or restart.";
  return hint?.move ? `Try ${nameOf(hint.move)}.` : "Recast the ringed beads until all match.";
}

function show(): void {
  const snapshot = session.getSnapshot();
  const { game, hint } = snapshot;
  const count = `Piece ${level} of ${LEVEL_COUNT}, move ${game.moveCount} of ${game.setup.allowance}.`;
  find("[role=status]").textContent = `${count}\n${describe(snapshot)}`;
  find("#next").hidden = game.status !== "won" || level === LEVEL_COUNT;
  drawBeads(find<SVGElement>("svg"), game);
  drawMetals(find("#metals"), game, hint?.move);
}

session.subscribe((): void => {
  show();
  // The level goes in the save's `meta`, so one entry holds the whole campaign.
  localStorage.setItem("beadwork", JSON.stringify(session.toSave({ meta: level })));
});
find("main").onclick = ({ target }: MouseEvent): void => {
  const move = (target as Element).closest<HTMLElement>("[data-move]")?.dataset.move;
  if (move && legalMoves(session.getSnapshot().game).includes(move)) session.play(move);
};
find("#undo").onclick = (): void => session.undo();
find("#hint").onclick = (): unknown => session.hint();
find("#restart").onclick = (): void => session.restart();
find("#next").onclick = async (): Promise<void> => {
  const next = level + 1;
  const game = await solver.deal(levelOptions(next));
  level = next;
  session.open(game);
};
show();
