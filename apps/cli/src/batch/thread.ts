// The file of each worker thread of `--jobs`.
import { workerData } from "node:worker_threads";
import { serveSolver } from "@puzzles/kit/remote";
import { loadPuzzle } from "../games/registry.js";
import { loadSolver } from "./run.js";

const solver: object = await loadSolver(await loadPuzzle(workerData));

serveSolver(() => solver);
