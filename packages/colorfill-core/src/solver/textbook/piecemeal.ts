import type { Budget, Ending, Heuristic, Key, Problem, Search, Successor, Way } from "@puzzles/search";
import type { Game } from "../../game.js";
import type { Move } from "../../move.js";

/** Starts an algorithm. */
export type Start = (problem: Problem<Game, Move>, heuristic: Heuristic<Game>) => Search<Game, Move>;

interface Expansion {
  readonly state: Game;
  /** The children still to make, until all are made. */
  rest: Iterator<Successor<Game, Move>> | undefined;
  readonly children: Successor<Game, Move>[];
}

/**
 * On a large board one expansion can take a second, which is far too long for a unit of work. So when the algorithm
 * asks for one, this first makes the children, with their keys and estimates, at one unit each.
 */
export class PiecemealSearch implements Search<Game, Move> {
  private readonly search: Search<Game, Move>;
  private readonly problem: Problem<Game, Move>;
  private readonly key: (state: Game) => Key;
  private readonly estimate: (state: Game) => number;
  private next: Expansion | undefined;

  constructor(problem: Problem<Game, Move>, heuristic: Heuristic<Game>, start: Start) {
    const isBare = typeof heuristic === "function";
    this.problem = problem;
    this.key = remembered(problem.key!);
    this.estimate = remembered(isBare ? heuristic : (state: Game): number => heuristic.estimate(state));
    const successors = (state: Game): Iterable<Successor<Game, Move>> =>
      this.isReady(state) ? this.next!.children : problem.successors(state);
    const admissible = !isBare && heuristic.admissible;
    this.search = start(
      { ...problem, key: this.key, successors },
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
    return this.next?.state === state && !this.next.rest;
  }

  /** Does one piece of a state's expansion. */
  private prepare(state: Game): void {
    if (this.next?.state !== state) {
      this.next = { state, rest: this.problem.successors(state)[Symbol.iterator](), children: [] };
    }
    const { done, value } = this.next.rest!.next();
    if (done) {
      this.next.rest = undefined;
      return;
    }
    this.key(value.state);
    this.estimate(value.state);
    this.next.children.push(value);
  }
}

function remembered<Value>(compute: (state: Game) => Value): (state: Game) => Value {
  const values = new WeakMap<Game, Value>();
  return (state: Game): Value => {
    if (!values.has(state)) values.set(state, compute(state));
    return values.get(state)!;
  };
}
