import { nextTurn } from "../drivers/next-turn.js";
import { type AbortSignalLike, checkSignal } from "../drivers/run-async.js";
import { SearchError } from "../error.js";
import { checkOptions, numberOption, typedOption } from "../internal/options.js";
import type { Progress } from "../result.js";
import { listen, type WorkerLike, watchWorkerLock } from "./endpoint.js";
import { type ErrorData, type Handlers, type Reply, type Request, rebuildError } from "./protocol.js";

declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** What one call takes beside its input. */
export interface CallOptions {
  /** Fires the handler's signal. A handler that uses `runAsync` then resolves with the best so far. */
  signal?: AbortSignalLike | undefined;
  /** Gets the reports that the handler passes to its own `onProgress`. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** What `connect` takes. */
export interface ConnectOptions {
  /** Rebuilds a handler's error as a class of yours. Return `undefined` for an `Error` with the same fields. */
  reviveError?: ((error: ErrorData) => Error | undefined) | undefined;
  /**
   * How long an aborted call waits for its answer before it rejects as `worker-unresponsive`. It waits on while
   * earlier calls are being answered. Defaults to 2,000.
   */
  abortGraceMs?: number | undefined;
}

/** The caller's side of a worker that serves the handlers `H`. */
export interface Connection<H extends Handlers> {
  /**
   * Runs a handler in the worker. Rejects with the handler's error, or with a `SearchError` whose code is
   * `worker-not-started`, `worker-died`, `worker-closed` or `worker-unresponsive`.
   */
  call<Name extends keyof H & string>(
    name: Name,
    input: Parameters<H[Name]>[0],
    options?: CallOptions,
  ): Promise<Awaited<ReturnType<H[Name]>>>;
  /** Terminates the worker, and rejects the calls that are pending. */
  close(): void;
  /** Whether the worker is gone, by `close` or by itself. Every call then rejects. */
  readonly closed: boolean;
}

interface Call {
  name: string;
  input: unknown;
  options: CallOptions;
  resolve(result: never): void;
  reject(error: unknown): void;
  onAbort(): void;
  timer?: unknown;
}

/** Connects to a Node thread or Web Worker whose file calls `serve`. While idle, it keeps no process alive. */
export function connect<H extends Handlers>(worker: WorkerLike, options: ConnectOptions = {}): Connection<H> {
  checkOptions(options, ["reviveError", "abortGraceMs"]);
  if (typeof worker?.postMessage !== "function")
    throw new SearchError("not-a-worker", {}, "Give connect a Worker, of Node or of the browser.");
  const reviveError = typedOption("reviveError", options.reviveError, "function");
  const graceMs = numberOption("abortGraceMs", options.abortGraceMs, 2000, 0, 2 ** 31 - 1);
  const calls = new Map<number, Call>();
  let lastId = 0;
  let isReady = false;
  let end: SearchError | undefined;
  const send = (request: Request): void => worker.postMessage(request);

  function dispatch(id: number, { name, input, options: { signal, onProgress } }: Call): void {
    try {
      send({ search: "call", id, name, input, aborted: !!signal?.aborted, wantsProgress: !!onProgress });
    } catch (error) {
      const message = `Only data can be sent to a worker: ${(error as Error).message}`;
      take(id)?.reject(new SearchError("not-cloneable", { name }, message));
    }
  }

  function awaitAnswer(id: number, call: Call): void {
    // What the worker may have to do before it gets to this call: to start, and to answer the earlier ones.
    const countAhead = (): number => (isReady ? 0 : 1) + [...calls.keys()].indexOf(id);
    const ahead = countAhead();
    call.timer = setTimeout(async () => {
      // If it was this thread that was busy, the answer may be waiting behind the timer.
      await nextTurn();
      if (!calls.has(id)) return;
      if (countAhead() < ahead) return awaitAnswer(id, call);
      const message = `The worker did not answer within ${graceMs} ms of the abort. Have its handler use runAsync.`;
      take(id)?.reject(new SearchError("worker-unresponsive", { ms: graceMs }, message));
    }, graceMs);
  }

  function receive(reply: Reply | undefined): void {
    if (reply?.search === "ready" && !isReady) {
      isReady = true;
      if (reply.lock) watchWorkerLock(reply.lock, () => die("it was terminated"));
      for (const [id, call] of calls) dispatch(id, call);
    } else if (reply?.search === "result") {
      take(reply.id)?.resolve(reply.result as never);
    } else if (reply?.search === "progress" || reply?.search === "error") {
      try {
        if (reply.search === "error") throw reviveError?.(reply.error) ?? rebuildError(reply.error);
        calls.get(reply.id)?.options.onProgress?.(reply.progress);
      } catch (error) {
        send({ search: "abort", id: reply.id });
        take(reply.id)?.reject(error);
      }
    }
  }

  /** Removes a call that is about to be settled. */
  function take(id: number): Call | undefined {
    const call = calls.get(id);
    calls.delete(id);
    call?.options.signal?.removeEventListener("abort", call.onAbort);
    clearTimeout(call?.timer);
    if (calls.size === 0) worker.unref?.();
    return call;
  }

  function die(cause: string): void {
    const [code, what] = isReady ? ["worker-died", "died"] : ["worker-not-started", "did not start"];
    finish(new SearchError(code, { cause }, `The worker ${what}: ${cause}`));
  }

  function finish(error: SearchError): void {
    if (end) return;
    end = error;
    for (const id of calls.keys()) take(id)?.reject(error);
    worker.terminate();
  }

  listen(worker, "message", (reply) => receive(reply as Reply | undefined));
  listen(worker, "error", (error) => die((error as Partial<Error> | null)?.message ?? "it failed"));
  listen(worker, "messageerror", () => die("its answer could not be read"));
  listen(worker, "exit", (code) => die(`it exited with code ${code}`));
  worker.unref?.();
  if (worker.threadId === -1) die("it had already exited");
  else send({ search: "hello" });

  return {
    call: (name, input, options = {}) =>
      new Promise<never>((resolve, reject) => {
        checkOptions(options, ["signal", "onProgress"]);
        const signal = checkSignal(options.signal);
        typedOption("onProgress", options.onProgress, "function");
        if (end) return reject(end);
        const id = ++lastId;
        const onAbort = (): void => {
          send({ search: "abort", id });
          awaitAnswer(id, call);
        };
        const call: Call = { name, input, options, resolve, reject, onAbort };
        signal?.addEventListener("abort", onAbort);
        calls.set(id, call);
        worker.ref?.();
        if (signal?.aborted) onAbort();
        if (isReady) dispatch(id, call);
      }),
    close: () => finish(new SearchError("worker-closed", {}, "The connection to the worker was closed.")),
    get closed() {
      return end !== undefined;
    },
  };
}
