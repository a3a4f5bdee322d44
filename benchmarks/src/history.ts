// The memory and the undo times of a long game at 256×256, beside another build's.
// usage: history OTHER_CHECKOUT
import { pathToFileURL } from "node:url";
import * as own from "@puzzles/colorfill-core";
import { userPath } from "./measure.js";

const MOVES: number = 2500;

function heldMb(): number {
  gc!();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

function measure(core: typeof own): Record<string, number> {
  let history = core.createHistory({ size: [256, 256], colors: 36, allowance: null, seed: 1 });
  const { colors, board } = history.game.setup;
  const first = colors.indexOf(board[0]![0]!) + 1;
  const before = heldMb();
  for (let count = 0; count < MOVES; count++) history = core.pushMove(history, colors[(first + count) % 36]!);
  const mb = heldMb() - before;
  const times = history.moves.map((): number => {
    const began = performance.now();
    history = core.undo(history);
    return performance.now() - began;
  });
  const total = times.reduce((sum: number, ms: number): number => sum + ms);
  return { MB: mb, "mean undo, ms": total / MOVES, "longest undo, ms": Math.max(...times) };
}

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error("usage: history OTHER_CHECKOUT");
const other = await import(pathToFileURL(userPath(`${checkout}/packages/colorfill-core/dist/index.js`)).href);
console.table({ this: measure(own), other: measure(other) });
