import source from "inline:@puzzles/colorfill-core/worker/serve";
import { createSolver, type Solver } from "@puzzles/colorfill-core/worker";
import { inlineWorker } from "../shared/inline-worker.js";

const worker: () => Worker = inlineWorker(source);

export function startSolver(): Solver {
  return createSolver({ worker });
}
