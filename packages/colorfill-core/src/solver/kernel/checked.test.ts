// The solver's properties once more, on a kernel that keeps its assertions and checks every access to a table.
import { expect, it, vi } from "vitest";
import { createGame } from "../../index.js";
import { taskOf } from "../task.js";
import { acquireKernel, loadBoard } from "./kernel.js";
import "../exactness.test.js";
import "../holes.test.js";
import "./landmark-beam.test.js";

vi.mock("./generated/binary.js", async () => {
  const { compileKernel } = await import("../../../scripts/compile-kernel.mjs");
  return { KERNEL_BASE64: await compileKernel({ checked: true }) };
});

it("the checked kernel traps at a colour that the palette lacks", () => {
  const kernel = acquireKernel();
  const task = taskOf(createGame({ board: ["YGR"] }), { modes: "orthogonal" });
  const begin = (palette) => {
    loadBoard(kernel, { ...task, grid: { ...task.grid, palette } }, "orthogonal", 1);
    kernel.beginExact(true, 9);
  };
  begin("YGR");
  expect(() => begin("YG")).toThrow(WebAssembly.RuntimeError);
});
