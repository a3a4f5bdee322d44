import type { Session } from "@puzzles/cogito-core/session";
import type { ReactiveController, ReactiveElement } from "lit";

/** Redraws the session's time each second, and pauses it while the page is hidden or the element is out of it. */
export class Ticker implements ReactiveController {
  readonly #host: ReactiveElement;
  #session: Session | undefined;
  #wanted: boolean = false;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Call it at every update. */
  run(session: Session | undefined, wanted: boolean): void {
    this.#session = session;
    this.#wanted = wanted;
    clearTimeout(this.#tick);
    if (session && wanted && this.#host.isConnected && document.visibilityState === "visible") {
      session.resume();
      this.#tick = setTimeout(() => this.#host.requestUpdate(), 1000 - (session.elapsedMs % 1000));
    } else session?.pause();
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.#adjust);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.#adjust);
    this.#adjust();
  }

  readonly #adjust = (): void => this.run(this.#session, this.#wanted);
}
