// The solver's properties once more, on a kernel that keeps its assertions and checks every access to memory.
import { expect, it, vi } from "vitest";
import { gridOf } from "../../grid.js";
import { createGame } from "../../index.js";
import { ORTHOGONAL } from "./layout.js";
import { acquireKernel } from "./load.js";
import "../exactness.test.js";
import "../holes.test.js";
import "./landmark-beam.test.js";

vi.mock("./generated/binary.js", async () => {
  const { compileKernel } = await import("../../../scripts/compile-kernel.mjs");
  return { KERNEL_BASE64: await compileKernel({ checked: true }) };
});

it("the checked kernel traps at a colour that the palette lacks", () => {
  const kernel = acquireKernel();
  const grid = gridOf(createGame({ board: ["YGR"] }));
  new Uint8Array(kernel.memory.buffer, kernel.colorsAddress()).set(grid.colors);
  const begin = (colors) => {
    kernel.loadBoard(1, 3, colors, grid.start, ORTHOGONAL, 2 ** 20);
    kernel.begin(false, 9);
  };
  begin(3);
  expect(() => begin(2)).toThrow(WebAssembly.RuntimeError);
});
