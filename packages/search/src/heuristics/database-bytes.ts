// A pattern database as bytes. Users store them, so a change of layout needs a new version, and a reader for this one.
//
// The header is: "PZDB"; a byte each for the version and the table's kind; and the size (0 for none), the count of
// entries and the radius, as 64-bit floats. Then come a 32-bit hash of the pattern, the table, and a 32-bit hash of
// all that went before. All are little-endian. A dense table is a byte or a float for each key. A sparse one has, for
// each entry, the key's type as a byte, the key, and the cost as a float. A key is a float, or a 32-bit length and
// that many UTF-16 units.
import { SearchError } from "../error.js";
import { kindOf, show } from "../internal/options.js";
import type { Key } from "../problem.js";
import { type CostTable, DenseCosts, SparseCosts } from "./cost-table.js";

/** What a pattern database holds. Entries below `radius` are exact, and every other state costs at least that. */
export interface Contents {
  table: CostTable;
  stored: number;
  radius: number;
}

/** What must agree between bytes and the abstraction that they are used with. */
interface Shape {
  size?: number | undefined;
  pattern?: readonly Key[] | undefined;
}

const MAGIC = 0x42445a50;
const VERSION = 1;
const KINDS = ["bytes", "floats", "sparse"] as const;
const KEY_TYPES = ["number", "string", "bigint"];
const AT = { version: 4, kind: 5, size: 6, stored: 14, radius: 22, pattern: 30, table: 34 } as const;
const CHECKSUM_BYTES = 4;

export function toBytes({ table, stored, radius }: Contents, { size = 0, pattern }: Shape): Uint8Array {
  const kind = table instanceof SparseCosts ? "sparse" : table.bytes ? "bytes" : "floats";
  const body =
    table instanceof SparseCosts ? writeEntries(table) : (table.bytes ?? writeFloats(table.floats!));
  const end = AT.table + body.length;
  const bytes = new Uint8Array(end + CHECKSUM_BYTES);
  const view = viewOf(bytes);
  view.setUint32(0, MAGIC, true);
  view.setUint8(AT.version, VERSION);
  view.setUint8(AT.kind, KINDS.indexOf(kind));
  view.setFloat64(AT.size, size, true);
  view.setFloat64(AT.stored, stored, true);
  view.setFloat64(AT.radius, radius, true);
  view.setUint32(AT.pattern, hashOfPattern(pattern), true);
  bytes.set(body, AT.table);
  view.setUint32(end, hashOf(bytes.subarray(0, end)), true);
  return bytes;
}

export function fromBytes(bytes: Uint8Array, { size = 0, pattern }: Shape): Contents {
  if (kindOf(bytes) !== "Uint8Array") throw badBytes(`are ${show(bytes)}, and not a Uint8Array`);
  const view = viewOf(bytes);
  const end = bytes.length - CHECKSUM_BYTES;
  if (end < AT.table || view.getUint32(0, true) !== MAGIC) throw badBytes("are not a whole pattern database");
  if (view.getUint32(end, true) !== hashOf(bytes.subarray(0, end)))
    throw badBytes("are damaged or cut short");
  if (view.getUint8(AT.version) !== VERSION) throw badBytes("come from a later release");
  const savedSize = view.getFloat64(AT.size, true);
  if (savedSize !== size) {
    const [saved, given] = [savedSize, size].map((each) => (each ? `the size ${each}` : "no size"));
    throw badBytes(`are for an abstraction with ${saved}, and this one has ${given}`, { size, savedSize });
  }
  if (view.getUint32(AT.pattern, true) !== hashOfPattern(pattern))
    throw badBytes("are for an abstraction with another pattern");
  const kind = KINDS[view.getUint8(AT.kind)];
  const body = bytes.subarray(AT.table, end);
  return {
    table: kind === "sparse" ? readEntries(viewOf(body)) : readDense(body, size, kind === "floats"),
    stored: view.getFloat64(AT.stored, true),
    radius: view.getFloat64(AT.radius, true),
  };
}

export function badBytes(fault: string, params: Record<string, unknown> = {}): SearchError {
  const message = `The bytes ${fault}. Give what toBytes() gave for this abstraction, or leave them out to build it again.`;
  return new SearchError("bad-bytes", params, message);
}

function writeFloats(floats: Float64Array): Uint8Array {
  const bytes = new Uint8Array(floats.byteLength);
  const view = viewOf(bytes);
  for (let key = 0; key < floats.length; key++) view.setFloat64(8 * key, floats[key]!, true);
  return bytes;
}

function readDense(body: Uint8Array, size: number, hasFloats: boolean): DenseCosts {
  const table = new DenseCosts(size);
  const view = viewOf(body);
  if (hasFloats) for (let key = 0; key < size; key++) table.set(key, view.getFloat64(8 * key, true));
  else table.bytes!.set(body);
  return table;
}

function writeEntries({ size: count, keys, values: costs }: SparseCosts): Uint8Array {
  const sizeOf = (key: Key): number => (typeof key === "number" ? 17 : 13 + 2 * String(key).length);
  let length = 0;
  for (let entry = 0; entry < count; entry++) length += sizeOf(keys.get(entry));
  const bytes = new Uint8Array(length);
  const view = viewOf(bytes);
  for (let entry = 0, at = 0; entry < count; entry++) {
    const key = keys.get(entry);
    if (!KEY_TYPES.includes(typeof key))
      throw new SearchError(
        "bad-key",
        {},
        `The key ${show(key)} cannot be saved. Make it a number or string.`,
      );
    view.setUint8(at, KEY_TYPES.indexOf(typeof key));
    if (typeof key === "number") {
      view.setFloat64(at + 1, key, true);
    } else {
      const text = String(key);
      view.setUint32(at + 1, text.length, true);
      for (let unit = 0; unit < text.length; unit++)
        view.setUint16(at + 5 + 2 * unit, text.charCodeAt(unit), true);
    }
    at += sizeOf(key);
    view.setFloat64(at - 8, costs.get(entry), true);
  }
  return bytes;
}

function readEntries(view: DataView): SparseCosts {
  const table = new SparseCosts();
  for (let at = 0; at < view.byteLength; at += 8) {
    const type = KEY_TYPES[view.getUint8(at++)];
    let key: Key;
    if (type === "number") {
      key = view.getFloat64(at, true);
      at += 8;
    } else {
      let text = "";
      const end = at + 4 + 2 * view.getUint32(at, true);
      for (at += 4; at < end; at += 2) text += String.fromCharCode(view.getUint16(at, true));
      key = type === "bigint" ? BigInt(text) : text;
    }
    table.set(key, view.getFloat64(at, true));
  }
  return table;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function hashOfPattern(pattern: readonly Key[] | undefined): number {
  const text = pattern ? `[${Array.from(pattern, String).sort()}]` : "";
  return hashOf(Uint8Array.from(encodeURIComponent(text), (letter) => letter.charCodeAt(0)));
}

/** FNV-1a, which any change of a single byte changes. */
function hashOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  return hash >>> 0;
}
