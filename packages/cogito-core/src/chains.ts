import type { RuleTable } from "./rule-table.js";
import { applyShifts, type Shift } from "./shift.js";
import type { Size } from "./size.js";

/**
 * A press in the form that is quickest to make millions of times: a list of cells, each of which takes the piece
 * of the next. A spare cell after the board's last holds one piece while the rest of its cycle moves up.
 */
type Chain = Int32Array;

const remembered: WeakMap<RuleTable, readonly Chain[]> = /* @__PURE__ */ new WeakMap();

/** The chain of each arrow. A checked table belongs to one size. */
export function chainsOf(table: RuleTable, size: Size): readonly Chain[] {
  if (!remembered.has(table))
    remembered.set(
      table,
      Object.values(table).map((shifts) => chainOf(shifts, size)),
    );
  return remembered.get(table)!;
}

function chainOf(shifts: readonly Shift[], size: Size): Chain {
  const spare = size[0] * size[1];
  const sources = applyShifts([...Array(spare).keys()], shifts, size);
  const chain = [spare];
  for (let cell = 0; cell < spare; cell++) {
    if (sources[cell] === cell) continue;
    // Going round the cycle marks its cells as still, and ends where it began.
    while (sources[cell] !== cell) {
      chain.push(cell);
      const source = sources[cell]!;
      sources[cell] = cell;
      cell = source;
    }
    chain.push(spare);
  }
  return Int32Array.from(chain);
}

/** Makes presses, given by their chains' numbers, on `cells`, which end with the spare one. */
export function pressAll(cells: Int32Array, chains: readonly Chain[], presses: Uint8Array): void {
  for (let index = 0; index < presses.length; index++) {
    const chain = chains[presses[index]!]!;
    for (let at = 1, cell = chain[0]!; at < chain.length; at++) {
      const source = chain[at]!;
      cells[cell] = cells[source]!;
      cell = source;
    }
  }
}
