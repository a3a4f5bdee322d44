// Efforts are counted in work, not time, so that their results repeat. A unit of work takes about 2 ns.
import { modeOrderOf } from "../model/play-out.js";
import type { Settings, SolveOptions } from "../options.js";
import { isLarge, plainMode, type Task } from "../task.js";

const DEFAULT_WORK: number = 6e9;

/** What `solve` and `review` may spend: a fixed budget, unless the caller has chosen an effort or a limit. */
export function defaultWorkOf({ effort, timeLimitMs, maxExpanded, maxStored }: SolveOptions): number {
  return (effort ?? timeLimitMs ?? maxExpanded ?? maxStored) === undefined ? DEFAULT_WORK : Infinity;
}

/** How the work on one board is shared. */
export interface Plan {
  /** Where the exact search stops until its first dive has ended, since to stop sooner wastes it, and afterwards. */
  readonly firstDive: number;
  readonly total: number;
  readonly memoryMb: number;
  /**
   * Whether the board is first solved in one mode and without its jokers. That gives a good opening where the full
   * game is slow to search, on a large or narrow board.
   */
  readonly hasOpening: boolean;
  /** Where the landmark beam stops, or 0 if it is not needed. */
  readonly beamTotal: number;
  /** Its work for each unit of the exact search's, while both run. At 0 it runs only if that ends no dive. */
  readonly beamShare: number;
}

interface EffortBudget {
  readonly firstDive: number;
  /** The kernel's total in one mode with no jokers, where a little work goes a long way, and in the full game. */
  readonly plain: number;
  readonly full: number;
  /** The beam replaces a first dive whose estimated work is over this. */
  readonly dearestDive: number;
  /** The beam's total if it does, and if it does not. */
  readonly beamAlone: number;
  readonly beamBeside: number;
  /** Without WebAssembly, in states generated times cells on the board. */
  readonly js: number;
}

/** Below this estimate of a dive's work, the kernel does better by itself. */
const CHEAP_DIVE: number = 1e7;
/** With leaps a dive often beats the beam, so there none below this is replaced. */
const AFFORDABLE_DIVE: number = 1e8;
const MOST_BEAM_SHARE: number = 10;
/** The part of the memory limit that is kept for the beam. */
export const BEAM_MEMORY: number = 1 / 4;

// Stored links hold a seed and a difficulty, so their move limit rests on what the kernel finds with "thorough".
// biome-ignore format: a table
export const BUDGETS: Readonly<Record<Settings["effort"], EffortBudget>> = {
  quick: { firstDive: 6e7, plain: 5e4, full: 2e6, dearestDive: 0, beamAlone: 6e7, beamBeside: 1.5e7, js: 1e6 },
  hint: { firstDive: 6e7, plain: 4e6, full: 4e7, dearestDive: 0, beamAlone: 6e7, beamBeside: 1.5e7, js: 3e6 },
  thorough: { firstDive: 2.5e8, plain: 2e8, full: 2e8, dearestDive: 3.5e8, beamAlone: 3e8, beamBeside: 8e7, js: 3e7 },
  optimal: { firstDive: Infinity, plain: Infinity, full: Infinity, dearestDive: Infinity, beamAlone: Infinity, beamBeside: Infinity, js: Infinity },
};

/** `dive` is the estimated work of the first dive, or 0 if there can be no beam. */
export function planOf(task: Task, dive: number): Plan {
  const { effort, modes, memoryLimitMb, isForPar, timeLimitMs } = task.settings;
  const { firstDive, plain, full, dearestDive, beamAlone, beamBeside } = BUDGETS[effort];
  const isPlain = plainMode(task.game, modes) !== undefined;
  const isSlow = isLarge(task) || (modes === "both" && modeOrderOf(task)[0] !== "knight");
  const total = isPlain ? plain : full;
  const hasOpening = !isPlain && isSlow;
  if (dive <= CHEAP_DIVE)
    return { firstDive, total, memoryMb: memoryLimitMb, hasOpening, beamTotal: 0, beamShare: 0 };

  const memoryMb = memoryLimitMb * (1 - BEAM_MEMORY);
  const beamShare = Math.min(dive / CHEAP_DIVE, MOST_BEAM_SHARE);
  if (dive > dearestDive && (modes === "orthogonal" || dive > AFFORDABLE_DIVE)) {
    // In a plain game, the exact search is left only enough work for a lower bound.
    const exact = isPlain ? { firstDive: 0, total: 0 } : { firstDive, total };
    return { ...exact, memoryMb, hasOpening: false, beamTotal: Math.min(beamAlone, dive), beamShare };
  }
  const mustRepeatPar = isForPar && (timeLimitMs ?? Infinity) === Infinity;
  return {
    firstDive,
    total,
    memoryMb,
    hasOpening: hasOpening && beamBeside < Infinity,
    beamTotal: beamBeside,
    beamShare: mustRepeatPar ? 0 : beamShare,
  };
}
