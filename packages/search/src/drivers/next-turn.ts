interface Port {
  onmessage: (() => void) | null;
  postMessage(message: null): void;
  close(): void;
}

declare const setImmediate: ((callback: () => void) => unknown) | undefined;
declare const MessageChannel: (new () => { port1: Port; port2: Port }) | undefined;
declare function setTimeout(callback: () => void): unknown;

/** Resolves once the event loop has had a turn. Timers come last, as browsers delay them. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
    } else if (typeof MessageChannel === "function") {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(null);
    } else {
      setTimeout(resolve);
    }
  });
}
