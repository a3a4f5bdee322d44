// The worker's own file. Importing it makes a worker answer `createSolver`.
import { serveSolver } from "@puzzles/kit/remote";
import * as solver from "../solver/index.js";

serveSolver(() => solver);
