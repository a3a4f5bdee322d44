import { BufferPool } from "./internal/state-table.js";

/** Memory that searches of numbered problems use one after another. Only `createWorkspace` makes one. */
export interface Workspace {
  /** The most states that it has room for at present. */
  readonly size: number;
}

/**
 * Makes a `workspace`, for many searches of numbered problems. Each search then reuses the memory of the one before,
 * and costs only what it touches. It takes up to 12 bytes for each state of the largest problem. Searches that share
 * it may overlap. The depth-first algorithms, `allBest` and `kBest` ignore it.
 */
export function createWorkspace(): Workspace {
  return new BufferPool();
}
