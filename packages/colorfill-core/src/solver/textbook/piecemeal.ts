import type { Budget, Ending, Heuristic, Problem, Search, Successor, Way } from "@puzzles/search";
import { type Game, play } from "../../game.js";
import type { Move } from "../../move.js";
import { type Branching, problemOf } from "../problem.js";

/** Starts an algorithm. */
export type Start = (problem: Problem<Game, Move>, heuristic: Heuristic<Game>) => Search<Game, Move>;

interface Expansion {
  readonly state: Game;
  readonly moves: readonly Move[];
  readonly children: Successor<Game, Move>[];
}

/**
 * On a large board one expansion can take a second, which is far too long for a unit of work. So when the algorithm
 * asks for one, this first makes the children, with their keys and estimates, at one unit each.
 */
export class PiecemealSearch implements Search<Game, Move> {
  private readonly search: Search<Game, Move>;
  private readonly movesOf: Branching["movesOf"];
  private readonly key: Branching["key"];
  private readonly estimate: (state: Game) => number;
  private next: Expansion | undefined;

  constructor(game: Game, { movesOf, key }: Branching, heuristic: Heuristic<Game>, start: Start) {
    const isBare = typeof heuristic === "function";
    this.movesOf = movesOf;
    this.key = remembered(key);
    this.estimate = remembered(isBare ? heuristic : (state: Game): number => heuristic.estimate(state));
    const problem = problemOf(game, { movesOf, key: this.key });
    const successors = (state: Game): Iterable<Successor<Game, Move>> =>
      this.isReady(state) ? this.next!.children : problem.successors(state);
    const admissible = !isBare && heuristic.admissible;
    this.search = start(
      { ...problem, successors },
      isBare ? this.estimate : { estimate: this.estimate, admissible },
    );
  }

  get expanded(): number {
    return this.search.expanded;
  }

  get generated(): number {
    return this.search.generated;
  }

  get stored(): number {
    return this.search.stored;
  }

  get peakStored(): number | undefined {
    return this.search.peakStored;
  }

  get lowerBound(): number {
    return this.search.lowerBound;
  }

  get bestCost(): number {
    return this.search.bestCost;
  }

  advance(budget: Budget): Ending | undefined {
    const spend = (state?: unknown): boolean => {
      while (budget.spend()) {
        if (state === undefined || this.isReady(state as Game)) return true;
        this.prepare(state as Game);
      }
      return false;
    };
    return this.search.advance({ spend });
  }

  way(): Way<Game, Move> {
    return this.search.way();
  }

  dispose(): void {
    this.search.dispose?.();
  }

  private isReady(state: Game): boolean {
    return this.next?.state === state && this.next.children.length === this.next.moves.length;
  }

  /** Does one piece of a state's expansion. */
  private prepare(state: Game): void {
    if (this.next?.state !== state) {
      this.next = { state, moves: this.movesOf(state), children: [] };
      return;
    }
    const move = this.next.moves[this.next.children.length]!;
    const child = play(state, move);
    this.key(child);
    this.estimate(child);
    this.next.children.push({ move, state: child });
  }
}

function remembered<Value>(compute: (state: Game) => Value): (state: Game) => Value {
  const values = new WeakMap<Game, Value>();
  return (state: Game): Value => {
    if (!values.has(state)) values.set(state, compute(state));
    return values.get(state)!;
  };
}
