import {
  type CallOptions,
  type Connection,
  connect,
  type ErrorData,
  type Handlers,
  SearchError,
  type WorkerLike,
} from "@puzzles/search/worker";
import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, checkObject } from "../fields.js";
import { checkKnown } from "../settings/check.js";
import { checkLimits } from "../solving/options.js";
import { callSolver, type Message } from "./serve.js";

/** What `createSolver` takes. */
export interface SolverOptions {
  /**
   * Starts your own worker, whose file calls the puzzle's `serve()` or imports a core's `./worker/serve`.
   * Default: a core's `./worker` entry starts its own, and otherwise the solver works in slices on this thread.
   */
  readonly worker?: (() => WorkerLike) | undefined;
}

/** Calls a solver's functions in a worker that starts on first use or, where none can start, in slices here. */
export class Remote {
  readonly #start: (() => WorkerLike) | undefined;
  readonly #load: () => Promise<object>;
  #connection: Connection<Handlers> | undefined;
  #hasNoWorker: boolean = false;
  #isClosed: boolean = false;

  /** `load` gives the solver's module, for the calls that run on this thread. */
  constructor(load: () => Promise<object>, options: SolverOptions, defaultWorker?: () => WorkerLike) {
    checkKnown(checkObject("options", options), ["worker"]);
    const expected = "a function that starts the worker, such as () => new Worker(…)";
    checkField("worker", options.worker, v.optional(v.function()), expected);
    this.#start = options.worker ?? defaultWorker;
    this.#load = load;
  }

  // These four work unbound, so that a caller can take them apart.
  readonly solve = <Result>(game: unknown, options?: object): Promise<Result> =>
    this.call("solve", [game], options);
  readonly hint = <Result>(game: unknown, options?: object): Promise<Result> =>
    this.call("hint", [game], options);
  readonly deal = <Result>(options?: object): Promise<Result> => this.call("deal", [], options);
  readonly close = (): void => {
    this.#isClosed = true;
    this.#connection?.close();
  };

  /** Calls the async form of the solver's function of this name. */
  async call<Result>(name: string, args: readonly unknown[], options: CallOptions = {}): Promise<Result> {
    this.#checkOpen();
    checkLimits(checkObject("options", options));
    const { signal, onProgress, ...data } = options;
    const message: Message = { name, args, options: data, wantsProgress: onProgress !== undefined };
    try {
      const connection = this.#connect();
      if (connection)
        return (await connection.call("call", message as never, { signal, onProgress })) as Result;
    } catch (error) {
      if (!(error instanceof SearchError && error.code === "worker-not-started")) throw error;
      this.#hasNoWorker = true;
    }
    return (await this.#callHere(name, args, options)) as Result;
  }

  /** A worker that died, of a lack of memory say, is replaced. One that never started is not tried again. */
  #connect(): Connection<Handlers> | undefined {
    if (!this.#start || this.#hasNoWorker) return undefined;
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
    const solver = await this.#load();
    this.#checkOpen();
    // A search only reads `aborted`. An AbortController for each call would slow a batch of quick ones.
    const isAborted = (): boolean => this.#isClosed || options.signal?.aborted === true;
    const signal = {
      get aborted(): boolean {
        return isAborted();
      },
    };
    const result = await callSolver(solver, name, [...args, { ...options, signal }]);
    this.#checkOpen();
    return result;
  }

  #checkOpen(): void {
    if (this.#isClosed) throw new SearchError("worker-closed", {}, "The solver was closed.");
  }
}

function reviveError({ name, code, params, message }: ErrorData): Error | undefined {
  return name === "PuzzleError" && code ? new PuzzleError(code, params ?? {}, message) : undefined;
}
