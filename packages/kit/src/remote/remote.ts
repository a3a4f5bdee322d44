import { SearchError } from "@puzzles/search";
import {
  type CallOptions,
  type Connection,
  connect,
  type ErrorData,
  type Handlers,
  type WorkerLike,
} from "@puzzles/search/worker";
import { PuzzleError } from "../errors.js";
import type { Message, Operations } from "./operations.js";

declare const AbortController: new () => { signal: NonNullable<CallOptions["signal"]>; abort(): void };

/** What `createSolver` takes. */
export interface SolverOptions {
  /** Starts a worker of your own, whose file imports the core's `./worker/serve`. Default: the package's own. */
  readonly worker?: () => WorkerLike;
}

/** Runs a core's operations in a worker that starts on first use or, where none can start, in slices here. */
export class Remote {
  readonly #start: () => WorkerLike;
  readonly #load: () => Promise<Operations>;
  /** Each stops one call that is running on this thread. */
  readonly #stops: Set<() => void> = new Set();
  #connection: Connection<Handlers> | undefined;
  #hasNoWorker: boolean = false;
  #isClosed: boolean = false;

  constructor(start: () => WorkerLike, load: () => Promise<Operations>) {
    this.#start = start;
    this.#load = load;
  }

  async call<Result>(name: string, args: readonly unknown[], options: CallOptions = {}): Promise<Result> {
    this.#checkOpen();
    const { signal, onProgress, ...data } = options;
    const message: Message = { args, options: data };
    try {
      const connection = this.#connect();
      if (connection)
        return (await connection.call(name, message as never, { signal, onProgress })) as Result;
    } catch (error) {
      if (!(error instanceof SearchError && error.code === "worker-not-started")) throw error;
      this.#hasNoWorker = true;
    }
    return (await this.#callHere(name, args, options)) as Result;
  }

  close(): void {
    this.#isClosed = true;
    this.#connection?.close();
    for (const stop of this.#stops) stop();
  }

  /** A worker that died, of a lack of memory say, is replaced. One that never started is not tried again. */
  #connect(): Connection<Handlers> | undefined {
    if (this.#hasNoWorker) return undefined;
    if (this.#connection && !this.#connection.closed) return this.#connection;
    try {
      this.#connection = connect(this.#start(), { reviveError });
      return this.#connection;
    } catch {
      this.#hasNoWorker = true;
      return undefined;
    }
  }

  async #callHere(name: string, args: readonly unknown[], options: CallOptions): Promise<unknown> {
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    if (options.signal?.aborted) stop();
    options.signal?.addEventListener("abort", stop);
    this.#stops.add(stop);
    try {
      const operations = await this.#load();
      this.#checkOpen();
      const result = await operations[name]!(
        ...([...args, { ...options, signal: controller.signal }] as never[]),
      );
      this.#checkOpen();
      return result;
    } finally {
      options.signal?.removeEventListener("abort", stop);
      this.#stops.delete(stop);
    }
  }

  #checkOpen(): void {
    if (this.#isClosed) throw new SearchError("worker-closed", {}, "The solver was closed.");
  }
}

function reviveError({ name, code, params, message }: ErrorData): Error | undefined {
  return name === "PuzzleError" && code ? new PuzzleError(code, params ?? {}, message) : undefined;
}
