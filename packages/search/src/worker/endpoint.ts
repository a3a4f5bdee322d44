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

interface Globals {
  process?: { getBuiltinModule?(name: string): { parentPort?: Endpoint | null } | undefined };
  WorkerGlobalScope?: unknown;
}

/** The way from this worker to its parent. Node's module is looked up at run time, so bundlers never see it. */
export function parentEndpoint(): Endpoint | undefined {
  const globals = globalThis as Globals;
  if (globals.WorkerGlobalScope) return globalThis as unknown as Endpoint;
  return globals.process?.getBuiltinModule?.("node:worker_threads")?.parentPort ?? undefined;
}
