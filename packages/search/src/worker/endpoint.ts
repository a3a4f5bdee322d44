/** A `Worker` or port of `node:worker_threads`. */
interface NodeEndpoint {
  postMessage(message: unknown): void;
  on(type: string, listener: (value: unknown) => void): unknown;
}

/** A Web Worker, its global scope, or a `MessagePort`. */
interface WebEndpoint {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: unknown) => void): void;
  start?(): void;
}

export type Endpoint = NodeEndpoint | WebEndpoint;

/** A Node thread or a Web Worker. */
export type WorkerLike = Endpoint & {
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
  readonly threadId?: number;
};

/** Listens on either kind of endpoint. Node passes the value itself, and the web wraps it in an event. */
export function listen(endpoint: Endpoint, type: string, listener: (value: unknown) => void): void {
  if ("on" in endpoint) {
    endpoint.on(type, listener);
    return;
  }
  endpoint.addEventListener(type, (event) =>
    listener(type === "message" ? (event as { data: unknown }).data : event),
  );
  endpoint.start?.();
}

const globals: {
  process?: { getBuiltinModule?(name: string): { parentPort?: Endpoint | null } | undefined };
  navigator?: { locks?: { request(name: string, onGranted: () => unknown): Promise<unknown> } };
  WorkerGlobalScope?: unknown;
} = globalThis as object;

/** The way from this worker to its parent. Node's module is looked up at run time, so bundlers never see it. */
export function parentEndpoint(): Endpoint | undefined {
  if (globals.WorkerGlobalScope) return globalThis as unknown as Endpoint;
  return globals.process?.getBuiltinModule?.("node:worker_threads")?.parentPort ?? undefined;
}

/**
 * Takes a lock for the life of this Web Worker, and gives its name; `undefined` where there are no locks. A Web Worker
 * that is terminated or closes itself fires no event, but the browser does release its locks.
 */
export function holdWorkerLock(): Promise<string | undefined> {
  const { navigator, WorkerGlobalScope } = globals;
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
  globals.navigator?.locks?.request(name, onDeath).catch(() => {});
}
