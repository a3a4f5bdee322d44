import type { SessionHint } from "./types.js";

/** An earlier hint, with the moves from the start of the game to its win. */
interface Route {
  readonly hint: SessionHint;
  readonly line: readonly string[];
}

/** A way back to an earlier hint's plan. */
export interface Lead {
  readonly hint: SessionHint;
  /** How many of the last moves have left the plan. */
  readonly stray: number;
  /** The plan from where they left it. */
  readonly rest: readonly string[];
}

const MAX_ROUTES: number = 16;

/** The plans of a game's hints. Each is held from the start of the game, so undo and redo cannot lose it. */
export class Plans {
  #routes: readonly Route[] = [];

  add(moves: readonly string[], hint: SessionHint): void {
    if (hint.move === null) return;
    const line = [...moves, ...hint.plan];
    const others = this.#routes.filter(
      (route: Route): boolean => sharedLength(route.line, line) < line.length,
    );
    this.#routes = [{ hint, line }, ...others].slice(0, MAX_ROUTES);
  }

  dropFallbacks(): void {
    this.#routes = this.#routes.filter(({ hint }: Route): boolean => !hint.fallback);
  }

  /** The leads from the position after `moves`, shortest first, counting a step back for each stray move. */
  leads(moves: readonly string[]): Lead[] {
    return this.#routes
      .map(({ hint, line }: Route): Lead => {
        const shared = sharedLength(line, moves);
        return { hint, stray: moves.length - shared, rest: line.slice(shared) };
      })
      .sort((one: Lead, other: Lead): number => lengthOf(one) - lengthOf(other));
  }
}

/** The shortest plan that can be played from here. `wayBack` reverses the last moves, as far as it can. */
export function bestPlan(leads: readonly Lead[], wayBack: readonly string[]): string[] | undefined {
  const lead = leads.find(({ stray }: Lead): boolean => stray <= wayBack.length);
  return lead && [...wayBack.slice(0, lead.stray), ...lead.rest];
}

/** Adds the advice to undo, where that returns to a plan that is shorter, or the only one known to win. */
export function withUndoAdvice(hint: SessionHint, leads: readonly Lead[]): SessionHint {
  const lead = leads.find((each: Lead): boolean => each.stray > 0 && each.hint.winnable === "yes");
  const isBetter = lead && (hint.winnable !== "yes" || lengthOf(lead) < hint.plan.length);
  return isBetter ? { ...hint, undo: lead.stray } : hint;
}

function lengthOf({ stray, rest }: Lead): number {
  return stray + rest.length;
}

function sharedLength(one: readonly string[], other: readonly string[]): number {
  let count = 0;
  while (count < one.length && one[count] === other[count]) count++;
  return count;
}
