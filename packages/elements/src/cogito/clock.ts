import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A level's stopwatch. It rests while the page is hidden, and while its element is out of the page. */
export class Clock implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #banked: number = 0;
  #since: number | undefined;
  #wanted: boolean = false;
  #connected: boolean = false;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get elapsedMs(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  /** Stops the clock, at that time. */
  reset(elapsedMs: number): void {
    this.run(false);
    this.#banked = elapsedMs;
  }

  run(wanted: boolean): void {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#adjust();
  }

  hostConnected(): void {
    this.#connected = true;
    document.addEventListener("visibilitychange", this.#adjust);
    this.#adjust();
  }

  hostDisconnected(): void {
    this.#connected = false;
    document.removeEventListener("visibilitychange", this.#adjust);
    this.#adjust();
  }

  readonly #adjust = (): void => {
    clearTimeout(this.#tick);
    const now = performance.now();
    this.#banked += now - (this.#since ?? now);
    const running = this.#wanted && this.#connected && document.visibilityState === "visible";
    this.#since = running ? now : undefined;
    if (running) this.#tick = setTimeout(this.#adjust, 1000 - (this.#banked % 1000));
    this.#host.requestUpdate();
  };
}
