import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { isPuzzleError } from "@puzzles/colorfill-core";
import { describeMachine, printTable } from "../measure.js";
import type { Call } from "./calls.js";
import { cogitoCalls } from "./cogito.js";
import { colorfillCalls } from "./colorfill.js";

const LIMIT_MS: number = 200;
const MOST_MS: number = 500;
const USAGE: string = `Usage: limits [colorfill] [cogito] [--no-wasm] [--only PATTERN]
Runs every solver entry and method on the largest boards: blocking with a time limit of ${LIMIT_MS} ms, and async
with an abort after as long. It fails if a call takes over ${MOST_MS} ms. Then it runs auto without WebAssembly.
  --no-wasm  only that last part
  --only     only the calls whose "entry; board" matches`;

const GAMES: Readonly<Record<string, (onlyAuto: boolean) => Iterable<Call>>> = {
  colorfill: colorfillCalls,
  cogito: cogitoCalls,
};

/** The errors by which a deal says that its limit was too short. */
const CUT_SHORT: readonly string[] = ["target-par-missed", "no-solution-found"];

interface Timing {
  readonly board: string;
  readonly ms: number;
}

async function time(run: () => unknown): Promise<number> {
  const began = performance.now();
  try {
    await run();
  } catch (error) {
    if (!isPuzzleError(error) || !CUT_SHORT.includes(error.code)) throw error;
  }
  return Math.round(performance.now() - began);
}

/** A signal that goes off at the first turn of the event loop after the limit. */
async function timeAborted({ async }: Call): Promise<number> {
  const controller = new AbortController();
  const deadline = performance.now() + LIMIT_MS;
  const timer = setInterval((): void => void (performance.now() >= deadline && controller.abort()), 1);
  const ms = await time(() => async({ signal: controller.signal }));
  clearInterval(timer);
  return ms;
}

async function measureGame(game: string, calls: Iterable<Call>, only: RegExp): Promise<void> {
  const entries = new Map<string, { limited: Timing[]; aborted: Timing[] }>();
  for (const call of calls) {
    const { entry, board } = call;
    if (!only.test(`${entry}; ${board}`)) continue;
    const limited = await time(() => (call.blocking ?? call.async)({ timeLimitMs: LIMIT_MS }));
    const aborted = await timeAborted(call);
    const timings = entries.get(entry) ?? { limited: [], aborted: [] };
    timings.limited.push({ board, ms: limited });
    timings.aborted.push({ board, ms: aborted });
    entries.set(entry, timings);
    if (Math.max(limited, aborted) <= MOST_MS) continue;
    console.error(`Too slow: ${game} ${entry}; ${board}: ${limited} ms at the limit, ${aborted} ms aborted`);
    process.exitCode = 1;
  }
  const worst = (timings: readonly Timing[]): (string | number)[] => {
    const { ms, board } = timings.reduce((a: Timing, b: Timing): Timing => (b.ms > a.ms ? b : a));
    return [ms, board];
  };
  printTable(
    [game, "Calls", "Most ms, limit", "On", "Most ms, abort", "On"],
    [...entries].map(([entry, { limited, aborted }]) => [
      entry,
      limited.length,
      ...worst(limited),
      ...worst(aborted),
    ]),
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "no-wasm": { type: "boolean" }, only: { type: "string" } },
});
if (positionals.some((name: string): boolean => !Object.hasOwn(GAMES, name))) {
  console.error(USAGE);
  process.exit(2);
}
const isPlain = values["no-wasm"] === true;
if (isPlain) Reflect.deleteProperty(globalThis, "WebAssembly");
console.log(isPlain ? "Without WebAssembly\n" : `${describeMachine()}\n`);
for (const game of positionals.length > 0 ? positionals : Object.keys(GAMES)) {
  await measureGame(game, GAMES[game]!(isPlain), new RegExp(values.only ?? ""));
}
if (!isPlain) {
  // A solver keeps the kernel that it has loaded, so this takes a process of its own.
  const { status } = spawnSync(
    process.execPath,
    [...process.execArgv, ...process.argv.slice(1), "--no-wasm"],
    { stdio: "inherit" },
  );
  if (status !== 0) process.exitCode = 1;
}
