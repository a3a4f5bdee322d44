import source from "inline:@puzzles/cogito-core/worker/serve";
import { createSolver, type Solver } from "@puzzles/cogito-core/worker";
import { inlineWorker } from "../shared/inline-worker.js";

const worker: () => Worker = inlineWorker(source);

export function startSolver(): Solver {
  return createSolver({ worker });
}
