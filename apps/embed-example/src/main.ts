import { describeMove, isPuzzleError, legalMoves } from "@puzzles/colorfill-core";
import { createSession, type Session, type Snapshot } from "@puzzles/colorfill-core/session";
import { createSolver, type Solver } from "@puzzles/colorfill-core/worker";
import { drawBeads, drawMetals, nameOf } from "./draw.js";
import { LEVEL_COUNT, levelOptions } from "./levels.js";
import { setUpLock } from "./lock.js";
import { award, levelReached, savesOf, starsFor, store, totalStars } from "./progress.js";

const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector(selector)!;
const solver: Solver = createSolver();
const session: Session = await resume(levelReached());
/** The step whose beads are on show. Drawing them again would replay their wave. */
let drawn: Snapshot["step"] | undefined;

/** Goes on with a stored game of that level. If there is none, or it is damaged, the level is dealt afresh. */
async function resume(level: number): Promise<Session> {
  for (const save of savesOf(level)) {
    try {
      return createSession(save, { solver });
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
    }
  }
  const dealt = createSession(await solver.deal(levelOptions(level)), { solver });
  dealt.setMeta(level);
  return dealt;
}

function describe({ game, hint, help, meta }: Snapshot): string {
  if (game.status === "won") {
    const stars = "★".repeat(starsFor(help)).padEnd(3, "☆");
    return `${stars} ${meta === LEVEL_COUNT ? "All done!" : `Done, with par ${game.setup.par}.`}`;
  }
  if (hint?.undo) return `Undo ${hint.undo}.`;
  if (game.status === "lost" || hint?.winnable === "no") return "Too few moves: undo, or restart.";
  return hint?.move ? `Try ${nameOf(hint.move)}.` : "Recast the ringed beads to match all.";
}

function show(): void {
  const snapshot = session.getSnapshot();
  const { game, hint, step, meta: level } = snapshot;
  const count = `Piece ${level} of ${LEVEL_COUNT}, move ${game.moveCount} of ${game.setup.allowance}.`;
  find("[role=status]").textContent = `${count}\n${describe(snapshot)}`;
  find("#next").hidden = game.status !== "won" || level === LEVEL_COUNT;
  find("#stars").textContent = `★ ${totalStars()}`;
  drawMetals(find("#metals"), game, hint?.undo ? undefined : hint?.move);
  if (step === drawn) return;
  drawn = step;
  drawBeads(
    find<SVGElement>("svg"),
    game,
    step.kind === "play" ? describeMove(step.before, step.move).gained : [],
  );
}

session.subscribe((): void => {
  const { earned, help, meta: level } = session.getSnapshot();
  if (earned) award(Number(level), starsFor(help));
  show();
  store(session.toSave());
});
find("main").onclick = ({ target }: MouseEvent): void => {
  const move = (target as Element).closest<HTMLElement>("[data-move]")?.dataset.move;
  if (move && legalMoves(session.getSnapshot().game).includes(move)) session.play(move);
};
find("#undo").onclick = (): void => session.undo();
find("#hint").onclick = (): unknown => session.hint();
find("#restart").onclick = (): void => session.restart();
find("#next").onclick = async (): Promise<void> => {
  find("#next").hidden = true;
  // Another tab may have gone further, or be part of the way through the next level.
  const level = Math.max(Number(session.getSnapshot().meta) + 1, levelReached());
  session.open((await resume(level)).toSave());
};
setUpLock(find("#lock"), (): void => {
  award("lock", 1);
  show();
});
show();
