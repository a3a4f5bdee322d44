import { setMaxListeners } from "node:events";
import { ENDING_SIGNALS, exitBySignal, raise, statusOf } from "../exit.js";
import { note } from "../terminal/output.js";

/** GNU `timeout` and a closing terminal send their signal twice. So soon after the first, it is the same request. */
const ECHO_MS: number = 500;

/**
 * Runs work that Ctrl-C, SIGTERM or SIGHUP ends through its `signal`, so that it can print what it has.
 * A second request ends the process.
 */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  let firstAt: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    // Only Ctrl-C is a person's, who may be tired of waiting. A program that is, sends SIGKILL.
    if (firstAt === undefined) raise(statusOf(signal));
    else if (signal === "SIGINT" && performance.now() - firstAt > ECHO_MS) exitBySignal(signal);
    firstAt ??= performance.now();
    controller.abort();
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  try {
    return await work(controller.signal);
  } finally {
    // After a signal the listeners stay, so that its echo cannot cut off output that is still on its way.
    if (controller.signal.aborted) note("interrupted");
    else for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  }
}
