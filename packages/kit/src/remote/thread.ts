import type { WorkerLike } from "@puzzles/search/worker";

interface Threads {
  Worker: new (file: unknown, options: { execArgv: string[] }) => WorkerLike;
}

declare const process: { getBuiltinModule(name: "node:worker_threads"): Threads };
declare const URL: new (path: string, base: string) => unknown;

/** Starts a Node thread. Its module is looked up at run time, so a bundler for the browser never sees it. */
export function startThread(path: string, base: string): WorkerLike {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // Some of the parent's flags, such as --input-type, would keep the thread from starting.
  return new Worker(new URL(path, base), { execArgv: [] });
}
