import { KERNEL_BASE64 } from "./generated/binary.js";

/** The exports of assembly/index.ts. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  colorsAddress(): number;
  marksAddress(): number;
  movesAddress(): number;
  begin(
    height: number,
    width: number,
    colors: number,
    start: number,
    modes: number,
    hasJokers: boolean,
    mostMoves: number,
    memoryBytes: number,
  ): void;
  advance(): number;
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

/** `null` once compiling has failed: there is no WebAssembly or no SIMD, or a page's policy forbids it. */
let compiled: object | null | undefined;
let idle: Kernel | undefined;

/** An instance for one search alone, or `undefined` where none can be had. */
export function acquireKernel(): Kernel | undefined {
  const kernel = idle;
  idle = undefined;
  if (kernel || compiled === null) return kernel;
  try {
    compiled ??= new WebAssembly.Module(decode(KERNEL_BASE64));
    return new WebAssembly.Instance(compiled).exports;
  } catch {
    compiled ??= null;
    return undefined;
  }
}

export function releaseKernel(kernel: Kernel): void {
  if (kernel.memory.buffer.byteLength <= MOST_IDLE_BYTES) idle = kernel;
}

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
