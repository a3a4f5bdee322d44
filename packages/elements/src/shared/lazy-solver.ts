import type { ReactiveController, ReactiveControllerHost } from "lit";

/** An element's solver: the page's own if it gave one, or else one that is loaded on first need. */
export class LazySolver<Solver extends { close(): unknown }> implements ReactiveController {
  readonly #host: { solver?: Solver };
  readonly #load: () => Promise<Solver>;
  #own: Promise<Solver> | undefined;

  constructor(host: ReactiveControllerHost & { solver?: Solver }, load: () => Promise<Solver>) {
    this.#host = host;
    this.#load = load;
    host.addController(this);
  }

  async get(): Promise<Solver> {
    if (this.#host.solver) return this.#host.solver;
    this.#own ??= this.#load();
    try {
      return await this.#own;
    } catch (error) {
      // A download that failed may work the next time.
      this.#own = undefined;
      throw error;
    }
  }

  hostDisconnected(): void {
    this.#own?.then((solver) => solver.close()).catch(() => {});
    this.#own = undefined;
  }
}
