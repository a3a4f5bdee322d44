// Efforts are counted in work, not time, so that their results repeat. A unit of work takes about 2 ns.
import type { Settings, SolveOptions } from "../options.js";
import { plainMode, type Task } from "../task.js";

const DEFAULT_WORK: number = 6e9;

/** What `solve` and `review` may spend: a fixed budget, unless the caller has chosen an effort or a limit. */
export function defaultWorkOf({ effort, timeLimitMs, maxExpanded, maxStored }: SolveOptions): number {
  return (effort ?? timeLimitMs ?? maxExpanded ?? maxStored) === undefined ? DEFAULT_WORK : Infinity;
}

/** Where the kernel stops. */
export interface KernelBudget {
  /** Until the first dive has ended, since to stop sooner wastes it. */
  readonly firstDive: number;
  readonly total: number;
  readonly memoryMb: number;
}

/** How the landmark beam shares a board with the kernel. */
export interface BeamBudget {
  readonly total: number;
  /** Its work for each unit of the kernel's, while both run. At 0 it runs only if the kernel ends no dive. */
  readonly share: number;
  /** Whether the kernel is left only enough work for a lower bound. */
  readonly replacesDive: boolean;
  /** With jokers or toggling, whether the kernel need not solve the simpler game first. */
  readonly replacesOpening: boolean;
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

export function kernelBudgetOf({ game, settings }: Task, beam: BeamBudget | undefined): KernelBudget {
  const { firstDive, plain, full } = BUDGETS[settings.effort];
  const memoryMb = settings.memoryLimitMb * (beam ? 1 - BEAM_MEMORY : 1);
  if (!plainMode(game, settings.modes)) return { firstDive, total: full, memoryMb };
  return beam?.replacesDive ? { firstDive: 0, total: 0, memoryMb } : { firstDive, total: plain, memoryMb };
}

/** `dive` is the estimated work of the first dive. Gives `undefined` where the beam is not needed. */
export function beamBudgetOf({ settings }: Task, dive: number): BeamBudget | undefined {
  const { dearestDive, beamAlone, beamBeside } = BUDGETS[settings.effort];
  if (dive <= CHEAP_DIVE) return undefined;
  const share = Math.min(dive / CHEAP_DIVE, MOST_BEAM_SHARE);
  if (dive > dearestDive && (settings.modes === "orthogonal" || dive > AFFORDABLE_DIVE))
    return { total: Math.min(beamAlone, dive), share, replacesDive: true, replacesOpening: true };
  const mustRepeatPar = settings.isForPar && (settings.timeLimitMs ?? Infinity) === Infinity;
  return {
    total: beamBeside,
    share: mustRepeatPar ? 0 : share,
    replacesDive: false,
    replacesOpening: beamBeside === Infinity,
  };
}
