import type { Modes } from "../../move.js";
import type { Counts } from "../auto/progress.js";
import type { Task } from "../task.js";
import { KERNEL_BASE64 } from "./generated/binary.js";
import { BOTH, HAS_JOKER, IS_BESIDE_JOKER, IS_STRANDED, KNIGHT, ORTHOGONAL } from "./layout.js";

type Address = "COLORS" | "MARKS" | "MOVES";
type Count = "expanded" | "generated" | "work" | "stored" | "peakStored";
type Finding = "moveCount" | "lowerBound" | "dives" | "isFull";

/** The exports of assembly/index.ts. */
export interface Kernel extends Record<Address | Count | Finding, { value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  resetMemory(bytes: number): void;
  setBoard(height: number, width: number, colors: number, start: number, modes: number, last: number): void;
  beginExact(isPlain: boolean, mostMoves: number): void;
  advanceExact(): number;
  prepareBeam(): number;
  beginBeam(width: number, landmarks: number): void;
  advanceBeam(): number;
}

// Declared here, since the package compiles without DOM or Node types.
declare const atob: (text: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

const MODE_BITS: Readonly<Record<Modes, number>> = { orthogonal: ORTHOGONAL, knight: KNIGHT, both: BOTH };
/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped after use. */
const MOST_IDLE_BYTES: number = 32 * 2 ** 20;
/** A large board takes two. */
const MOST_IDLE: number = 2;
/** Just inside what 32-bit addresses reach. */
const MOST_MEMORY_MB: number = 4000;

// Cloudflare Workers allow compiling only while the program loads.
const compiled: object | undefined = /* @__PURE__ */ compile();
const idle: Kernel[] = [];

/** Gives `undefined` where there is no WebAssembly or no SIMD, or a page's policy forbids it. */
function compile(): object | undefined {
  try {
    const text = atob(KERNEL_BASE64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new WebAssembly.Module(bytes);
  } catch {
    return undefined;
  }
}

/** An instance for one search alone, or `undefined` where none can be had. */
export function acquireKernel(): Kernel | undefined {
  try {
    return idle.pop() ?? (compiled && new WebAssembly.Instance(compiled).exports);
  } catch {
    return undefined;
  }
}

export function releaseKernel(kernel: Kernel): void {
  if (idle.length < MOST_IDLE && kernel.memory.buffer.byteLength <= MOST_IDLE_BYTES) idle.push(kernel);
}

export function loadBoard(kernel: Kernel, { grid, reach }: Task, modes: Modes, memoryMb: number): void {
  const { height, width, palette, start, colors, jokers, steps } = grid;
  new Uint8Array(kernel.memory.buffer, kernel.COLORS.value).set(colors);
  const marks = new Uint8Array(kernel.memory.buffer, kernel.MARKS.value, colors.length).fill(0);
  for (const place of reach.stranded) marks[place] = IS_STRANDED;
  for (const joker of jokers) {
    marks[joker]! |= HAS_JOKER;
    for (const step of steps.orthogonal) marks[joker + step]! |= IS_BESIDE_JOKER;
  }
  const lastColor = reach.stranded.length > 0 ? colors[reach.stranded.at(-1)!]! : -1;
  kernel.resetMemory(Math.min(memoryMb, MOST_MEMORY_MB) * 2 ** 20);
  kernel.setBoard(height, width, palette.length, start, MODE_BITS[modes], lastColor);
}

/** Makes one call of the kernel, and adds what it spent to `counts`. Gives `"full"` if it met its memory limit. */
export function callKernel<Result>(kernel: Kernel, counts: Counts, call: () => Result): Result | "full" {
  try {
    return call();
  } catch (error) {
    if (!kernel.isFull.value) throw error;
    return "full";
  } finally {
    counts.expanded += kernel.expanded.value;
    counts.generated += kernel.generated.value;
    counts.work += kernel.work.value;
    counts.stored = kernel.stored.value;
  }
}

/** The kernel's best solution. It lies apart from the search, and so survives the memory limit. */
export function readMoves(kernel: Kernel): number[] {
  const bytes = new Uint8Array(kernel.memory.buffer, kernel.MOVES.value, kernel.moveCount.value);
  // Spreading a typed array is slow enough to show on easy boards.
  const moves: number[] = [];
  for (const move of bytes) moves.push(move);
  return moves;
}
