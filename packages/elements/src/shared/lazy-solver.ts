import type { ReactiveController, ReactiveElement } from "lit";

/** An element's solver: the page's own if it gave one, or else one that is loaded on first need. */
export class LazySolver<Solver extends { close(): unknown }> implements ReactiveController {
  readonly #host: ReactiveElement & { solver?: Solver };
  readonly #load: () => Promise<Solver>;
  #own: Promise<Solver> | undefined;

  constructor(host: ReactiveElement & { solver?: Solver }, load: () => Promise<Solver>) {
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

  // An element that is only moved in the page keeps its solver, and a deal under way comes to its end.
  async hostDisconnected(): Promise<void> {
    await Promise.allSettled([this.#host.updateComplete]);
    if (this.#host.isConnected) return;
    this.#own?.then((solver) => solver.close()).catch(() => {});
    this.#own = undefined;
  }
}

/**
 * Starts workers from their source text. A worker file's URL survives only some bundlers, and no
 * single-file build; text survives them all.
 */
export function inlineWorker(source: string): () => Worker {
  let url: string | undefined;
  return () => {
    url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Worker(url);
  };
}
