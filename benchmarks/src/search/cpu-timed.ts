/** Runs a task, and gives the CPU time of all this process's threads during it. */
export function cpuTimed<T>(task: () => T): { value: T; ms: number } {
  const before = process.cpuUsage();
  const value = task();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

export interface Measurement<T> {
  value: T;
  ms: number;
  /** How far the task raised the process's peak memory. */
  megabytes: number;
}

/** Measures the first task of a fresh process. */
export function measureOnce<T>(task: () => T): Measurement<T> {
  globalThis.gc?.();
  const before = process.memoryUsage.rss();
  return { ...cpuTimed(task), megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 1e6 };
}
