interface Port {
  onmessage: (() => void) | null;
  postMessage(message: null): void;
  close(): void;
}

declare const MessageChannel: (new () => { port1: Port; port2: Port }) | undefined;
declare const navigator: { userAgent?: string } | undefined;
declare function setTimeout(callback: () => void, ms: number): unknown;

/**
 * Resolves once the event loop has had a turn. A message is quicker than a timer, which browsers and Node delay.
 * A microtask would let no input or timer in: `setImmediate` is one in React Native, and so is a message in workerd.
 */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const isWorkerd = typeof navigator === "object" && navigator.userAgent === "Cloudflare-Workers";
    if (isWorkerd || typeof MessageChannel !== "function") {
      setTimeout(resolve, 0);
      return;
    }
    // In Node, opening a channel costs as much as a short search. Its own module is safe from shims of the global.
    const timers = Object(globalThis).process?.getBuiltinModule?.("node:timers");
    if (timers) return void timers.setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
