import type { ReactiveController, ReactiveControllerHost } from "lit";

/** One kind of question to the solver. Asking again, or leaving the page, cancels the last one. */
export class Query<Answer> implements ReactiveController {
  answer: Answer | undefined;
  state: "idle" | "pending" | "answered" | "failed" = "idle";
  readonly #host: ReactiveControllerHost;
  #running: AbortController | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** Resolves with the answer, or with `undefined` once cancelled or failed. */
  async ask(work: (signal: AbortSignal) => Promise<Answer>): Promise<Answer | undefined> {
    this.clear();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.state = "pending";
    try {
      const answer = await work(signal);
      if (signal.aborted) return undefined;
      this.answer = answer;
      this.state = "answered";
    } catch (error) {
      if (signal.aborted) return undefined;
      console.error(error);
      this.state = "failed";
    }
    this.#host.requestUpdate();
    return this.answer;
  }

  clear(): void {
    this.#running?.abort();
    this.answer = undefined;
    this.state = "idle";
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.state === "pending") this.clear();
  }
}
