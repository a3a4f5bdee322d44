// A Web Worker that is terminated or closes itself fires no event, but the browser does release its locks.

interface Globals {
  navigator?: { locks?: { request(name: string, onGranted: () => unknown): Promise<unknown> } };
  WorkerGlobalScope?: unknown;
}

/** Takes a lock for the life of this Web Worker, and gives its name; `undefined` where there are no locks. */
export function holdWorkerLock(): Promise<string | undefined> {
  const { navigator, WorkerGlobalScope } = globalThis as Globals;
  return new Promise((resolve) => {
    if (!WorkerGlobalScope || !navigator?.locks) return resolve(undefined);
    const name = `@puzzles/search ${Math.random()}`;
    const hold = (): Promise<never> => {
      resolve(name);
      return new Promise(() => {});
    };
    navigator.locks.request(name, hold).catch(() => resolve(undefined));
  });
}

/** Calls `onDeath` once the worker that holds this lock is gone. */
export function watchWorkerLock(name: string, onDeath: () => void): void {
  (globalThis as Globals).navigator?.locks?.request(name, onDeath).catch(() => {});
}
