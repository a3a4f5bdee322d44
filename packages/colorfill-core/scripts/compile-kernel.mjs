import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const root = fileURLToPath(new URL("..", import.meta.url));

// The warnings are of 64-bit addresses, and of vectors that cross to the host. The kernel has neither.
const COMMON = "--runtime stub --enable simd --use abort= --disableWarning 112 --disableWarning 201";
// The last pass moves what does not change out of loops.
const FAST = "--optimizeLevel 3 --shrinkLevel 0 --noAssert --runPasses licm";
const CHECKED = "--optimizeLevel 1 --debug";

/**
 * Compiles assembly/ to WebAssembly, as base64 text. A `checked` kernel keeps its assertions, and checks every
 * access to a table. It traps at a fault, with the functions' names in the stack.
 */
export async function compileKernel({ checked = false, flags = [] } = {}) {
  let binary;
  const options = `${COMMON} ${checked ? CHECKED : FAST}`.split(" ");
  const { error } = await asc.main(
    ["assembly/index.ts", "--baseDir", root, "--outFile", "kernel.wasm", ...options, ...flags],
    {
      stderr: process.stderr,
      writeFile(_name, contents) {
        binary = Buffer.from(contents);
      },
    },
  );
  if (error) throw error;
  return binary.toString("base64");
}
