/** A stopwatch. It needs no timer: it looks at its time source when it is read. */
export class Clock {
  readonly #now: () => number;
  #bankedMs: number;
  #since: number | undefined;

  constructor(now: () => number, elapsedMs: number) {
    this.#now = now;
    this.#bankedMs = elapsedMs;
  }

  get elapsedMs(): number {
    // A source such as Date.now can step back.
    return (
      this.#bankedMs + (this.#since === undefined ? 0 : Math.max(0, Math.round(this.#now() - this.#since)))
    );
  }

  set elapsedMs(elapsedMs: number) {
    this.#bankedMs = elapsedMs;
    if (this.#since !== undefined) this.#since = this.#now();
  }

  run(running: boolean): void {
    if (running === (this.#since !== undefined)) return;
    this.#bankedMs = this.elapsedMs;
    this.#since = running ? this.#now() : undefined;
  }
}
