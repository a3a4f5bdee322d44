import type { Reason, SearchResult } from "@puzzles/search";
import { PuzzleError } from "../errors.js";
import { checkField, refuseBeside, wholeNumber } from "../fields.js";
import { MAX_MOVES } from "../moves.js";
import { checkSeed, type Seed } from "../random.js";
import { haltOf, type Job } from "./job.js";
import { countdown, type SolverLimits } from "./options.js";

/** Asks `deal` for a difficulty. */
export interface TargetParOption {
  /**
   * The par that the board must have, proved. Up to 1,000 boards are tried, and the limits are for all of them
   * together. The same seed gives the same board, within a release. Default: any par.
   */
  readonly targetPar?: number | undefined;
}

/** One of the boards that are tried for a target. */
export interface Trial {
  /** From 0. The first has the caller's own seed. */
  readonly index: number;
  readonly seed: Seed;
  readonly targetPar: number;
  /** What is left of the caller's limits. Spread it over the settings. */
  readonly limits: Pick<SolverLimits, "timeLimitMs" | "maxExpanded">;
}

/** A board, and its search. That goes on to a proof, or at least until its bounds rule the target out. */
export interface Tried<G> {
  readonly game: G;
  readonly result: SearchResult<unknown, unknown>;
}

const BOARDS: number = 1000;
/** The reasons that leave nothing for the next board. Their own messages would name what was left of a limit. */
const FINAL: Readonly<Record<string, string>> = {
  aborted: "The search was aborted.",
  "time-limit": "The search reached its time limit.",
  "expansion-limit": "The search reached its expansion limit.",
};

/**
 * Tries boards until one has a proved par of `options.targetPar`, and gives its game.
 * No board is passed over undecided, so a limit can end the hunt but never change its board.
 * @throws PuzzleError `target-par-missed`, which names the pars that were seen.
 */
export function* dealToPar<G>(
  options: SolverLimits & TargetParOption & { readonly seed?: unknown },
  attempt: (trial: Trial) => Job<Tried<G>>,
): Job<G> {
  const expected = "a whole number from 1 to 100,000";
  const targetPar = checkField("targetPar", options.targetPar, wholeNumber(1, MAX_MOVES), expected);
  refuseBeside("targetPar", { ...options }, ["board"]);
  const first = checkSeed(options.seed);
  const timeLeft = countdown(options.timeLimitMs);
  const { maxExpanded } = options;
  const seen: Bounds[] = [];
  let expanded = 0;
  for (let index = 0; index < BOARDS; index++) {
    const { game, result } = yield* attempt({
      index,
      seed: index === 0 ? first : `${first} board ${index}`,
      targetPar,
      limits: {
        timeLimitMs: options.timeLimitMs && timeLeft(),
        maxExpanded: maxExpanded && Math.max(0, maxExpanded - expanded),
      },
    });
    expanded += result.stats.expanded;
    const [least, most] = boundsOf(result);
    if (least === targetPar && most === targetPar) return game;
    seen.push([least, most]);
    const isUndecided = least <= targetPar && targetPar <= most;
    if (isUndecided || (result.reason && result.reason.code in FINAL))
      throw missed(targetPar, seen, result.reason);
    // A board that is proved without a search meets no limit by itself.
    const halt = yield* haltOf(timeLeft());
    if (halt) throw missed(targetPar, seen, halt);
  }
  throw missed(targetPar, seen, undefined);
}

/** What is proved of a par. It is `Infinity` for a board that cannot be won. */
type Bounds = readonly [least: number, most: number];

function boundsOf(result: SearchResult<unknown, unknown>): Bounds {
  if (result.status === "unsolvable") return [Infinity, Infinity];
  return [result.lowerBound, result.status === "solved" ? result.cost : Infinity];
}

function missed(targetPar: number, seen: readonly Bounds[], reason: Reason | undefined): PuzzleError {
  const proved = seen.filter(([least, most]) => least === most).map(([par]) => par);
  const pars = [...new Set(proved.filter(Number.isFinite))].sort((a, b) => a - b);
  const open = seen.filter(([least, most]) => least < most);
  const least = Math.min(...open.map((bounds) => bounds[0]));
  const most = Math.max(...open.map((bounds) => bounds[1]));
  const impossible = proved.filter((par) => par === Infinity).length;
  const findings = [
    pars.length > 0 && `the pars seen were ${pars.join(", ")}`,
    open.length > 0 &&
      `${open.length} had an unproved par of ${least} ${most < Infinity ? `to ${most}` : "or more"}`,
    impossible > 0 && `${impossible} could not be won`,
  ].filter(Boolean);
  const params = {
    targetPar,
    tried: seen.length,
    pars,
    ...(open.length > 0 && { unproved: { count: open.length, least, most: most < Infinity ? most : null } }),
    ...(reason && { reason: reason.code }),
  };
  const tried = `${seen.length} ${seen.length === 1 ? "board" : "boards"} tried`;
  const message = `no board has a proved par of ${targetPar}, of ${tried}: ${findings.join("; ")}`;
  return new PuzzleError(
    "target-par-missed",
    params,
    reason ? `${message}. ${FINAL[reason.code] ?? reason.message}` : message,
  );
}
