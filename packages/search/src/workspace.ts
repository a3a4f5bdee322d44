import { Tree } from "./internal/tree.js";

/** Memory that searches of numbered problems use one after another. Only `createWorkspace` makes one. */
export interface Workspace {
  /** The most states that it has room for at present. */
  readonly size: number;
}

/** Lends a tree with a table to one search at a time. */
export class TreePool implements Workspace {
  size = 0;
  #idle: Tree<unknown, unknown> | undefined;

  /** A search that overlaps another, or follows one that was abandoned, gets new memory. */
  take<S, M>(size: number): Tree<S, M> {
    const tree = this.#idle ?? new Tree(true);
    this.#idle = undefined;
    this.size = Math.max(size, this.size);
    if (tree.table?.size !== this.size) tree.useTable(this.size);
    return tree as Tree<S, M>;
  }

  release(tree: Tree<unknown, unknown>, keepsTree: boolean): void {
    if (keepsTree) {
      this.#idle = takeTable(tree);
    } else {
      tree.clear();
      this.#idle = tree;
    }
  }
}

/** Moves a tree's table to a new and empty tree. The old one adds its nodes again, so that its index finds them. */
function takeTable(tree: Tree<unknown, unknown>): Tree<unknown, unknown> {
  const { table, count } = tree;
  tree.table = undefined;
  tree.count = 0;
  for (let node = 0; node < count; node++) {
    const state = tree.states.get(node) as number;
    table!.delete(state);
    tree.find(state);
    tree.add(state);
  }
  return Object.assign(new Tree(true), { table });
}

/**
 * Makes a `workspace`, for many searches of numbered problems. Each search then reuses the memory of the one before,
 * and costs only what it touches. It takes 12 bytes for each state of the largest problem, beside the nodes of the
 * largest search. Searches that share it may overlap. The depth-first algorithms ignore it.
 */
export function createWorkspace(): Workspace {
  return new TreePool();
}
