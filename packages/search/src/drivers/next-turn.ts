interface Port {
  onmessage: (() => void) | null;
  postMessage(message: null): void;
  close(): void;
}

declare const MessageChannel: (new () => { port1: Port; port2: Port }) | undefined;
declare function setTimeout(callback: () => void, ms: number): unknown;

/**
 * Resolves once the event loop has had a turn. A message is quicker than a timer, which browsers and Node delay.
 * `setImmediate` will not do, because React Native runs it as a microtask, before any input or timer.
 */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== "function") {
      setTimeout(resolve, 0);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
