import type { AlgorithmName } from "./table.js";

/** The algorithms whose order of search a heuristic guides. The others use one only to prune. */
export const guidedAlgorithms: readonly AlgorithmName[] = ["astar", "idastar", "greedy", "beam", "anytime"];
