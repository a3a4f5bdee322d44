import { nextTurn } from "../drivers/next-turn.js";
import type { AbortSignalLike } from "../drivers/run-async.js";
import { SearchError } from "../error.js";
import { kindOf } from "../internal/options.js";
import type { Progress } from "../result.js";
import { type Endpoint, holdWorkerLock, listen, parentEndpoint } from "./endpoint.js";
import { type CallRequest, describeError, type Handlers, type Reply, type Request } from "./protocol.js";

interface Controller {
  signal: AbortSignalLike;
  abort(): void;
}

declare const AbortController: new () => Controller;

/**
 * Offers `handlers` to the thread that started this worker, and returns them, for `connect<typeof handlers>`.
 * A handler should search with `runAsync`, since a blocked worker cannot hear an abort.
 *
 * @param port Where to listen. Defaults to this worker's parent.
 */
export function serve<H extends Handlers>(handlers: H, port: Endpoint | undefined = parentEndpoint()): H {
  if (kindOf(handlers) !== "Object" && kindOf(handlers) !== "Module")
    throw new SearchError("bad-handlers", {}, "Give serve an object of named functions, such as { solve }.");
  if (!port)
    throw new SearchError("not-a-worker", {}, "Call serve in a worker's file, and connect outside it.");
  const send = (reply: Reply): void => port.postMessage(reply);
  const running = new Map<number, Controller>();
  let lastTurn: Promise<void> = Promise.resolve();
  const heldLock = holdWorkerLock();
  const greet = (): Promise<void> => heldLock.then((lock) => send({ search: "ready", lock }));

  function fail(id: number, thrown: unknown): void {
    const error = describeError(thrown);
    try {
      send({ search: "error", id, error });
    } catch {
      send({ search: "error", id, error: { ...error, params: undefined } });
    }
  }

  async function answer({ id, name, input, aborted, wantsProgress }: CallRequest): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    if (aborted) controller.abort();
    const onProgress = (progress: Progress): void => {
      if (wantsProgress) send({ search: "progress", id, progress });
    };
    // One call begins in each turn, so that aborts are heard and answers sent between those of a burst.
    const turn = lastTurn;
    lastTurn = turn.then(nextTurn);
    await turn;
    try {
      if (!Object.hasOwn(handlers, name)) {
        const known = Object.keys(handlers).join(", ");
        throw new SearchError(
          "unknown-handler",
          { name },
          `The worker has no handler "${name}". It has: ${known}.`,
        );
      }
      const result = await handlers[name]!(input as never, { signal: controller.signal, onProgress });
      send({ search: "result", id, result });
    } catch (error) {
      fail(id, error);
    } finally {
      running.delete(id);
    }
  }

  listen(port, "message", (message) => {
    const request = message as Request | undefined;
    if (request?.search === "hello") greet();
    else if (request?.search === "call") answer(request);
    else if (request?.search === "abort") running.get(request.id)?.abort();
  });
  // Either side may begin to listen first, so both speak first.
  greet();
  return handlers;
}
