import { setMaxListeners } from "node:events";
import { EXIT, raise } from "../exit.js";
import { note } from "../terminal/output.js";

/** Runs work that the first Ctrl-C ends through its signal, so that it can print its best. A second ends the process. */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  setMaxListeners(0, controller.signal);
  process.once("SIGINT", abort);
  const result = await work(controller.signal).finally(() => process.off("SIGINT", abort));
  if (controller.signal.aborted) {
    note("interrupted");
    raise(EXIT.interrupted);
  }
  return result;
}
