import { nextTurn } from "../drivers/next-turn.js";
import { type AbortSignalLike, checkSignal } from "../drivers/run-async.js";
import { SearchError } from "../error.js";
import { checkOptions, numberOption, typedOption } from "../internal/options.js";
import type { Progress } from "../result.js";
import { listen, type WorkerLike } from "./endpoint.js";
import { rebuildError } from "./errors.js";
import type { ErrorData, Handlers, Reply, Request } from "./protocol.js";
import { watchWorkerLock } from "./worker-lock.js";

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

class WorkerConnection<H extends Handlers> implements Connection<H> {
  readonly #worker: WorkerLike;
  readonly #reviveError: ConnectOptions["reviveError"];
  readonly #graceMs: number;
  readonly #calls: Map<number, Call> = new Map();
  #lastId = 0;
  #isReady = false;
  #end: SearchError | undefined;

  constructor(worker: WorkerLike, options: ConnectOptions) {
    checkOptions(options, ["reviveError", "abortGraceMs"]);
    if (typeof worker?.postMessage !== "function")
      throw new SearchError("not-a-worker", {}, "Give connect a Worker, of Node or of the browser.");
    this.#worker = worker;
    this.#reviveError = typedOption("reviveError", options.reviveError, "function");
    this.#graceMs = numberOption("abortGraceMs", options.abortGraceMs, 2000, 0, 2 ** 31 - 1);
    listen(worker, "message", (reply) => this.#receive(reply as Reply | undefined));
    listen(worker, "error", (error) => this.#die((error as Partial<Error> | null)?.message ?? "it failed"));
    listen(worker, "messageerror", () => this.#die("its answer could not be read"));
    listen(worker, "exit", (code) => this.#die(`it exited with code ${code}`));
    worker.unref?.();
    if (worker.threadId === -1) this.#die("it had already exited");
    else this.#send({ search: "hello" });
  }

  get closed(): boolean {
    return this.#end !== undefined;
  }

  call(name: string, input: unknown, options: CallOptions = {}): Promise<never> {
    return new Promise((resolve, reject) => {
      checkOptions(options, ["signal", "onProgress"]);
      checkSignal(options.signal);
      typedOption("onProgress", options.onProgress, "function");
      if (this.#end) return reject(this.#end);
      const id = ++this.#lastId;
      const call: Call = { name, input, options, resolve, reject, onAbort: () => this.#abort(id, call) };
      options.signal?.addEventListener("abort", call.onAbort);
      this.#calls.set(id, call);
      this.#worker.ref?.();
      if (options.signal?.aborted) call.onAbort();
      if (this.#isReady) this.#dispatch(id, call);
    });
  }

  close(): void {
    this.#finish(new SearchError("worker-closed", {}, "The connection to the worker was closed."));
  }

  #send(request: Request): void {
    this.#worker.postMessage(request);
  }

  #dispatch(id: number, { name, input, options }: Call): void {
    const aborted = options.signal?.aborted ?? false;
    try {
      this.#send({
        search: "call",
        id,
        name,
        input,
        aborted,
        wantsProgress: options.onProgress !== undefined,
      });
    } catch (error) {
      const message = `Only data can be sent to a worker: ${(error as Error).message}`;
      this.#take(id)?.reject(new SearchError("not-cloneable", { name }, message));
    }
  }

  #abort(id: number, call: Call): void {
    this.#send({ search: "abort", id });
    this.#awaitAnswer(id, call);
  }

  #awaitAnswer(id: number, call: Call): void {
    const ahead = this.#countAhead(id);
    call.timer = setTimeout(async () => {
      // If it was this thread that was busy, the answer may be waiting behind the timer.
      await nextTurn();
      if (!this.#calls.has(id)) return;
      if (this.#countAhead(id) < ahead) return this.#awaitAnswer(id, call);
      const message = `The worker did not answer within ${this.#graceMs} ms of the abort. Have its handler use runAsync.`;
      this.#take(id)?.reject(new SearchError("worker-unresponsive", { ms: this.#graceMs }, message));
    }, this.#graceMs);
  }

  /** What the worker may have to do before it gets to a call: to start, and to answer the earlier ones. */
  #countAhead(id: number): number {
    return (this.#isReady ? 0 : 1) + [...this.#calls.keys()].indexOf(id);
  }

  #receive(reply: Reply | undefined): void {
    if (reply?.search === "ready") {
      if (this.#isReady) return;
      this.#isReady = true;
      if (reply.lock) watchWorkerLock(reply.lock, () => this.#die("it was terminated"));
      for (const [id, call] of this.#calls) this.#dispatch(id, call);
    } else if (reply?.search === "result") {
      this.#take(reply.id)?.resolve(reply.result as never);
    } else if (reply?.search === "progress" || reply?.search === "error") {
      try {
        if (reply.search === "error") throw this.#reviveError?.(reply.error) ?? rebuildError(reply.error);
        this.#calls.get(reply.id)?.options.onProgress?.(reply.progress);
      } catch (error) {
        this.#send({ search: "abort", id: reply.id });
        this.#take(reply.id)?.reject(error);
      }
    }
  }

  /** Removes a call that is about to be settled. */
  #take(id: number): Call | undefined {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    call?.options.signal?.removeEventListener("abort", call.onAbort);
    clearTimeout(call?.timer);
    if (this.#calls.size === 0) this.#worker.unref?.();
    return call;
  }

  #die(cause: string): void {
    const [code, what] = this.#isReady ? ["worker-died", "died"] : ["worker-not-started", "did not start"];
    this.#finish(new SearchError(code, { cause }, `The worker ${what}: ${cause}`));
  }

  #finish(end: SearchError): void {
    if (this.#end) return;
    this.#end = end;
    for (const id of this.#calls.keys()) this.#take(id)?.reject(end);
    this.#worker.terminate();
  }
}

/** Connects to a Node thread or Web Worker whose file calls `serve`. While idle, it keeps no process alive. */
export function connect<H extends Handlers>(worker: WorkerLike, options: ConnectOptions = {}): Connection<H> {
  return new WorkerConnection<H>(worker, options);
}
