import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, checkPar, type Options, wholeNumber } from "../fields.js";
import { checkPlaying, type Status, statusOf } from "../moves.js";
import { quote } from "../quote.js";
import { checkSeed, createRandom } from "../random.js";
import type { Rules } from "../rules.js";
import { commonSettings } from "../settings/table.js";
import type { AnyDefinition } from "./definition.js";
import { freezeState } from "./state.js";

/** All that fixes a game of your own puzzle before its first move: its settings, and these. */
export type DefinedSetup<State, Values> = Values & {
  /** The first state. */
  readonly state: State;
  /** The most moves that may be played, or `null` for any number. */
  readonly allowance: number | null;
  /** The fewest moves that a solver found, if one was asked. */
  readonly par?: number;
};

/** A game of your own puzzle at one moment: a read-only JSON value. */
export interface DefinedGame<State = unknown, Values = object> {
  readonly setup: DefinedSetup<State, Values>;
  /** The state as it is now. */
  readonly state: State;
  readonly moveCount: number;
  /** It is `"lost"` once the move limit is reached without a win. */
  readonly status: Status;
}

type Setup = DefinedGame["setup"];

/** A deal that is already won is dealt again, up to this many times. */
const MAX_DEALS: number = 100;
const MOVES: v.GenericSchema<string[]> = /* @__PURE__ */ v.array(/* @__PURE__ */ v.string());

/** States a definition, which knows only states, in terms of games. */
export function rulesOf(definition: AnyDefinition): Rules<DefinedGame> {
  const { allowance, targetPar, seed } = commonSettings;
  const own = definition.settings ?? {};
  const setupKeys = [...Object.keys(own), "state", "allowance", "par"];
  return {
    name: definition.name,
    settings: { ...own, allowance, targetPar: { ...targetPar, conflicts: ["state"] }, seed },
    setupKeys,
    requiredKeys: [
      "state",
      ...Object.keys(own).filter((name: string): boolean => own[name]!.default !== undefined),
    ],
    // Every defined puzzle has a state, so only the settings tell them apart.
    isForeign: (setup) => Object.keys(setup).some((key: string): boolean => !setupKeys.includes(key)),
    start: (options) => start(definition, options),
    legalMoves: ({ state, setup }) => movesOf(definition, state, setup),
    play: (game, move) => play(definition, game, move),
  };
}

export function gameAt(
  definition: AnyDefinition,
  setup: Setup,
  given: unknown,
  moveCount: number,
): DefinedGame {
  const state = freezeState(given);
  return {
    setup,
    state,
    moveCount,
    status: statusOf(isWon(definition, state, setup), moveCount, setup.allowance),
  };
}

export function movesOf(definition: AnyDefinition, state: unknown, setup: Setup): string[] {
  return checkField(
    "moves",
    definition.moves(state, setup),
    MOVES,
    "a function that gives a list of strings",
  );
}

export function isWon(definition: AnyDefinition, state: unknown, values: object): boolean {
  const answer: unknown = definition.isWon(state, values);
  if (typeof Object(answer).then !== "function") return Boolean(answer);
  throw new PuzzleError(
    "invalid-is-won",
    { value: quote(answer) },
    "isWon must answer at once: it cannot be async",
  );
}

function start(definition: AnyDefinition, options: Options): DefinedGame {
  const entries = Object.entries(definition.settings ?? {}).map(([name, setting]) => {
    const isUnset =
      options[name] === undefined || (options[name] === null && !setting.words?.includes("none"));
    return [name, isUnset ? setting.default : options[name]];
  });
  const values = freezeState(Object.fromEntries(entries), "settings");
  const state = freezeState(
    options.state === undefined ? deal(definition, values, options.seed) : options.state,
  );
  const setup = { ...values, state, allowance: options.allowance ?? null, ...checkPar(options.par) };
  return gameAt(definition, setup, state, 0);
}

/** The order of the draws is part of what a seed means, so it must never change. */
function deal(definition: AnyDefinition, values: object, seed: unknown): unknown {
  const stream = createRandom(checkSeed(seed));
  const counts = wholeNumber(1);
  const random = (count: number): number =>
    stream.below(checkField("count", count, counts, "a whole number from 1, in random(count)"));
  for (let deals = 1; ; deals++) {
    const state = freezeState(definition.deal(values, random));
    if (deals === MAX_DEALS || !isWon(definition, state, values)) return state;
  }
}

function play(
  definition: AnyDefinition,
  { setup, state, moveCount, status }: DefinedGame,
  move: string,
): DefinedGame {
  checkPlaying(status);
  const legal = movesOf(definition, state, setup);
  if (legal.includes(move))
    return gameAt(definition, setup, definition.play(state, move, setup), moveCount + 1);
  const shown = quote(move);
  const examples = legal.slice(0, 8).map(quote).join(", ") + (legal.length > 8 ? ", …" : "");
  const advice = legal.length > 0 ? `the legal moves are ${examples}` : "no move is legal here";
  throw new PuzzleError("invalid-move", { move: shown }, `${shown} is not a legal move; ${advice}`);
}
