import type { Effort } from "@puzzles/cogito-core/solver";

export interface LevelSettings {
  readonly effort: Effort;
  readonly last: number;
  /** One level in this many is taken, spread evenly over the rules and the objectives. */
  readonly every: number;
  /** Each level is dealt with the seeds from 1 to this. */
  readonly seeds: number;
}

const RULES: number = 12;

export function* levelsOf({ last, every, seeds }: LevelSettings): Generator<{ level: number; seed: number }> {
  for (let level = 1; level <= last; level++) {
    const diagonal = Math.floor((level - 1) / RULES) + ((level - 1) % RULES);
    for (let seed = 1; seed <= seeds && diagonal % every === 0; seed++) yield { level, seed };
  }
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
