import { setMaxListeners } from "node:events";
import { ENDING_SIGNALS, exitBySignal, raise, statusOf } from "../exit.js";
import { note } from "../terminal/output.js";

/** GNU `timeout` and a closing terminal send their signal twice. So soon after the first, it is the same request. */
const ECHO_MS: number = 500;

/**
 * Runs work that Ctrl-C, SIGTERM or SIGHUP ends through its `signal`, so that it can print what it has. A second
 * Ctrl-C ends the process. So does any of them until the work calls `trapSignals`: a trapped signal has to wait
 * for this thread, which an endless loop in a user's module would never give up.
 */
export async function interruptible(
  work: (signal: AbortSignal, trapSignals: () => void) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  let firstAt: number | undefined;
  let isTrapping = false;
  const onSignal = (signal: NodeJS.Signals): void => {
    // Only Ctrl-C is a person's, who may be tired of waiting. A program that is, sends SIGKILL.
    if (firstAt === undefined) raise(statusOf(signal));
    else if (signal === "SIGINT" && performance.now() - firstAt > ECHO_MS) exitBySignal(signal);
    firstAt ??= performance.now();
    controller.abort();
  };
  try {
    await work(controller.signal, () => {
      if (!isTrapping) for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
      isTrapping = true;
    });
  } finally {
    // After a signal the listeners stay, so that its echo cannot cut off output that is still on its way.
    if (controller.signal.aborted) note("interrupted");
    else for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  }
}
