// The worker's own file. Importing it makes a worker answer `createSolver`.
import { toHandlers } from "@puzzles/kit/remote";
import { serve } from "@puzzles/search/worker";
import { operations } from "./operations.js";

serve(toHandlers(operations));
