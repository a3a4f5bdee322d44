import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const root = fileURLToPath(new URL("..", import.meta.url));

// The warnings are of 64-bit addresses, and of vectors that cross to the host. The kernel has neither.
const COMMON = "--runtime stub --enable simd --use abort= --disableWarning 112 --disableWarning 201";
const FAST = "--optimizeLevel 3 --shrinkLevel 0 --noAssert";
const CHECKED = "--optimizeLevel 1 --debug";

/**
 * Compiles assembly/ to WebAssembly, as base64 text. A `checked` kernel keeps its assertions, and checks every
 * access to memory. It traps at a fault, with the functions' names in the stack.
 */
export async function compileKernel({ checked = false, flags = [] } = {}) {
  let binary;
  const options = `${COMMON} ${checked ? CHECKED : FAST}`.split(" ");
  const { error } = await asc.main(
    ["assembly/index.ts", "--baseDir", root, "--outFile", "kernel.wasm", ...options, ...flags],
    {
      stderr: process.stderr,
      ...(checked && { readFile: readChecked }),
      writeFile(_name, contents) {
        binary = Buffer.from(contents);
      },
    },
  );
  if (error) throw error;
  return binary.toString("base64");
}

function readChecked(name) {
  if (!name.endsWith(".ts")) return null;
  const source = readFileSync(join(root, name), "utf8");
  if (!name.startsWith("assembly/") || /support\/(arena|checked)/.test(name)) return source;
  const checks = `./${posix.relative(posix.dirname(name), "assembly/support/checked")}`;
  return (
    `import { checkedCopy, checkedFill, checkedLoad, checkedStore, fenced } from "${checks}"; ${source}`
      .replaceAll("v128.load(", "load<v128>(")
      .replaceAll("v128.store(", "store<v128>(")
      .replace(/\bload</g, "checkedLoad<")
      // A raw store cuts its value to size by itself.
      .replace(
        /\bstore<(\w+)>\(/g,
        (_, type) => `checkedStore<${type === "u8" ? "u8, u32" : `${type}, ${type}`}>(`,
      )
      .replaceAll("memory.fill(", "checkedFill(")
      .replaceAll("memory.copy(", "checkedCopy(")
      .replace(/memory\.data\(([^,)]+)(?:, \d+)?\)/g, "fenced(memory.data($1 + 32, 16), $1)")
  );
}
