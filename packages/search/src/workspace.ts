import { Lease } from "./internal/lease.js";
import type { TreeSearch } from "./internal/tree-search.js";
import type { NumberedProblem } from "./problem.js";

/** Memory that searches of numbered problems use one after another. Only `createWorkspace` makes one. */
export interface Workspace {
  /** The most states that it has room for at present. */
  readonly size: number;
}

export class Lender implements Workspace {
  #lease: Lease<unknown, unknown> = new Lease(0);

  get size(): number {
    return this.#lease.size;
  }

  lend<S, M>(search: TreeSearch<S, M>): Lease<S, M> {
    const { size } = search.problem as NumberedProblem<S, M>;
    // A search that overlaps another, or follows one that was abandoned, gets new memory.
    if (this.#lease.search || size > this.size) this.#lease = new Lease(size);
    const lease = this.#lease as unknown as Lease<S, M>;
    lease.search = search;
    return lease;
  }
}

/**
 * Makes a `workspace`, with which numbered problems run fastest. It takes 12 bytes for each state of the largest one,
 * and a query then costs only what it touches. Searches that share it may overlap.
 */
export function createWorkspace(): Workspace {
  return new Lender();
}
