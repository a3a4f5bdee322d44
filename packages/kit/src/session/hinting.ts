import type { Engine } from "../engine.js";
import { type History, undo } from "../history.js";
import { bestPlan, type Lead, withUndoAdvice } from "./plans.js";
import type { Table } from "./table.js";
import type { PlayedGame, Policy, SessionHint, SessionSolver } from "./types.js";

/** A player who has strayed further has a plan of their own. */
const MAX_SLIP: number = 8;

/** A hint for a table's position, which builds on the plans of its earlier hints. */
export async function findHint<G extends PlayedGame, Options extends object>(
  engine: Engine<G>,
  policy: Policy<G, Options, never>,
  solver: SessionSolver<G>,
  { history, plans }: Table<G>,
  options: Options,
): Promise<SessionHint> {
  const { game, moves } = history;
  const leads = plans
    .leads(moves)
    .filter(({ rest, hint }: Lead): boolean => policy.suits?.(game, options, rest, hint) ?? true);
  const hasSlipped = leads.some(({ stray }: Lead): boolean => stray > 0 && stray <= MAX_SLIP);
  const plan = bestPlan(leads, hasSlipped ? wayBack(engine, policy, history) : []);
  const asked = { ...options, plan };
  return withUndoAdvice(await (policy.hint?.(solver, game, asked) ?? solver.hint(game, asked)), leads);
}

/** The moves that reverse the last few, up to the first that has no reverse. */
function wayBack<G extends PlayedGame>(
  engine: Engine<G>,
  { reverse }: Pick<Policy<G, never, never>, "reverse">,
  history: History<G>,
): string[] {
  const way: string[] = [];
  for (let after = history; reverse && after.moves.length > 0 && way.length < MAX_SLIP; ) {
    const before = undo(engine, after);
    const move = reverse(after.game, before.game);
    if (move === undefined) break;
    way.push(move);
    after = before;
  }
  return way;
}
