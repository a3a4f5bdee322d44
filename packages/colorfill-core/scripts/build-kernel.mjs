// Compiles assembly/ to WebAssembly, and writes it as a module of base64 text for the bundler to inline.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const root = new URL("..", import.meta.url);
const folder = new URL("src/solver/kernel/generated/", root);
const flags = "--optimizeLevel 3 --shrinkLevel 0 --noAssert --runtime stub --enable simd --use abort=".split(
  " ",
);
// These warn of 64-bit addresses, and of vectors that cross to the host. The kernel has neither.
flags.push("--disableWarning", "112", "--disableWarning", "201");
// With --debug, profiles show the functions' names.
flags.push(...process.argv.slice(2));

let binary;
const { error } = await asc.main(
  ["assembly/index.ts", "--baseDir", fileURLToPath(root), "--outFile", "kernel.wasm", ...flags],
  {
    stderr: process.stderr,
    writeFile(_name, contents) {
      binary = Buffer.from(contents);
    },
  },
);
if (error) throw error;

mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("binary.ts", folder),
  `export const KERNEL_BASE64: string = "${binary.toString("base64")}";\n`,
);
