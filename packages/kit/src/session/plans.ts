import type { SessionHint } from "./types.js";

/** An earlier hint, with the moves from the start of the game to its win. */
interface Route {
  readonly hint: SessionHint;
  readonly line: readonly string[];
}

/** Where the moves played left an earlier hint's plan. */
export interface PlanMatch {
  readonly hint: SessionHint;
  /** How many of the last moves have left the plan. */
  readonly detour: number;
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

  /** The plans as seen after `moves`, shortest first. Each move of a detour counts as one more, to take it back. */
  matches(moves: readonly string[]): PlanMatch[] {
    return this.#routes
      .map(({ hint, line }: Route): PlanMatch => {
        const shared = sharedLength(line, moves);
        return { hint, detour: moves.length - shared, rest: line.slice(shared) };
      })
      .sort((one: PlanMatch, other: PlanMatch): number => lengthOf(one) - lengthOf(other));
  }
}

/** The shortest plan that can be played from here. `reversed` takes back the last moves, as far as it can. */
export function bestPlan(matches: readonly PlanMatch[], reversed: readonly string[]): string[] | undefined {
  const match = matches.find(({ detour }: PlanMatch): boolean => detour <= reversed.length);
  return match && [...reversed.slice(0, match.detour), ...match.rest];
}

/** Adds the advice to undo, where that returns to a plan that is shorter, or the only one known to win. */
export function withUndoAdvice(hint: SessionHint, matches: readonly PlanMatch[]): SessionHint {
  const match = matches.find((each: PlanMatch): boolean => each.detour > 0 && each.hint.winnable === "yes");
  const isBetter = match && (hint.winnable !== "yes" || lengthOf(match) < hint.plan.length);
  return isBetter ? { ...hint, undo: match.detour } : hint;
}

function lengthOf({ detour, rest }: PlanMatch): number {
  return detour + rest.length;
}

function sharedLength(one: readonly string[], other: readonly string[]): number {
  let count = 0;
  while (count < one.length && one[count] === other[count]) count++;
  return count;
}
