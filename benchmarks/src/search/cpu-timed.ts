/** Runs a task, and gives the CPU time of all this process's threads during it. */
export function cpuTimed<T>(task: () => T): { value: T; ms: number } {
  const before = process.cpuUsage();
  const value = task();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}
