import { KERNEL_BASE64 } from "./generated/binary.js";
import { Report } from "./layout.js";

/** The exports of assembly/index.ts. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  colorsAddress(): number;
  marksAddress(): number;
  movesAddress(): number;
  loadBoard(
    height: number,
    width: number,
    colors: number,
    start: number,
    modes: number,
    memoryBytes: number,
  ): void;
  begin(hasJokers: boolean, mostMoves: number): void;
  advance(): number;
  prepareBeam(): number;
  beginBeam(width: number, landmarks: number): void;
  advanceBeam(): number;
  report(): number;
}

// Declared here, since the package compiles without DOM or Node types.
declare const atob: (text: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped after use. */
const MOST_IDLE_BYTES: number = 32 * 2 ** 20;
/** A large board takes two. */
const MOST_IDLE: number = 2;
/** Just inside what 32-bit addresses reach. */
const MOST_MEMORY_MB: number = 4000;

// Cloudflare Workers allow compiling only while the program loads.
const compiled: object | undefined = /* @__PURE__ */ compile();
const idle: Kernel[] = [];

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

/** Where the search stands, by the indexes of {@link Report}. The view holds until the kernel next runs. */
export function readReport(kernel: Kernel): Float64Array {
  return new Float64Array(kernel.memory.buffer, kernel.report(), Report.Length);
}

export function memoryBytesOf(megabytes: number): number {
  return Math.min(megabytes, MOST_MEMORY_MB) * 2 ** 20;
}

/** Gives `undefined` where there is no WebAssembly or no SIMD, or a page's policy forbids it. */
function compile(): object | undefined {
  try {
    return new WebAssembly.Module(decode(KERNEL_BASE64));
  } catch {
    return undefined;
  }
}

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
