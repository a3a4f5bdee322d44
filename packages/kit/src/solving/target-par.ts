import type { Reason, SearchResult } from "@puzzles/search";
import { PuzzleError } from "../errors.js";
import { checkSeed, type Seed } from "../random.js";
import type { Job } from "./job.js";
import { countdown, type SolverLimits } from "./options.js";
import { type Bounds, boundsOf } from "./result.js";
import { haltOf } from "./steps.js";

/** Asks `deal` for a difficulty. */
export interface TargetParOption {
  /**
   * The par that the board must have, proved. Up to 1,000 boards are tried, and the limits are for all of them
   * together. The same seed gives the same board in every release. Default: any par.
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
export interface TrialResult<G> {
  readonly game: G;
  readonly result: SearchResult<unknown, unknown>;
}

/** The most boards that one deal tries. */
export const MAX_TRIALS: number = 1000;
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
  attempt: (trial: Trial) => Job<TrialResult<G>>,
): Job<G> {
  const targetPar = options.targetPar!;
  const first = checkSeed(options.seed);
  const timeLeft = countdown(options.timeLimitMs);
  const { maxExpanded } = options;
  const seen: Bounds[] = [];
  let expanded = 0;
  for (let index = 0; index < MAX_TRIALS; index++) {
    const { game, result } = yield* attempt({
      index,
      seed: trialSeed(first, index),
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

/** Stored seeds rest on this, so it must never change. */
export function trialSeed(first: Seed, index: number): Seed {
  return index === 0 ? first : `${first} board ${index}`;
}

/** Why `deal` has no game to give: the search of its board found no way to win. */
export function unsolvedError({ status, reason }: SearchResult<unknown, unknown>): PuzzleError {
  const [code, words] =
    status === "unsolvable"
      ? ["unwinnable-board", "this board cannot be won"]
      : ["no-solution-found", "no way to win this board was found"];
  return new PuzzleError(code, { reason: reason!.code }, `${words}. ${reason!.message}`);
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
