import { fault } from "./faults.js";

interface Decoding {
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

// Every JavaScript platform has it, but its type comes only with those of Node or the DOM.
declare const TextDecoder: new (label: string, options: { fatal?: boolean; ignoreBOM: true }) => Decoding;

const SNIFFED_BYTES: number = 4;

const OTHER_FILES: readonly (readonly [signature: string, kind: string])[] = [
  ["PK\x03\x04", "a workbook or a zip archive"],
  ["\xd0\xcf\x11\xe0", "an Office document"],
  ["\x1f\x8b", "a gzip archive"],
  ["\x89PNG", "an image"],
  ["\xff\xd8\xff", "an image"],
  ["%PDF", "a PDF document"],
  ["{\\rt", "a rich text document"],
  ["\xff\xfe\0\0", "UTF-32"],
  ["\0\0\xfe\xff", "UTF-32"],
];

const UTF8_SEQUENCE: RegExp = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

function latin1(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function concat(head: Uint8Array, tail: Uint8Array): Uint8Array {
  if (head.length === 0) return tail;
  const joined = new Uint8Array(head.length + tail.length);
  joined.set(head);
  joined.set(tail, head.length);
  return joined;
}

function sniff(bytes: Uint8Array): string {
  const head = latin1(bytes.subarray(0, SNIFFED_BYTES));
  const kind = OTHER_FILES.find(([signature]) => head.startsWith(signature))?.[1];
  if (kind) throw fault(1, "not-text", { kind }, `this is ${kind}; save the board as UTF-8 text or CSV`);
  if (head.startsWith("\xff\xfe") || /^[^\0]\0[^\0]\0/.test(head)) return "utf-16le";
  if (head.startsWith("\xfe\xff") || /^\0[^\0]\0[^\0]/.test(head)) return "utf-16be";
  return "utf-8";
}

/** Where the last UTF-8 sequence starts, if the next chunk may continue it. */
function completeLength(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= 0 && at >= bytes.length - 3 && bytes[at]! >= 0x80; at--) {
    if (bytes[at]! >= 0xc0) return at;
  }
  return bytes.length;
}

/** Bytes that are not UTF-8 are taken as Latin-1, which older Windows programs write. */
function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return latin1(bytes).replace(UTF8_SEQUENCE, (sequence) =>
      decoder.decode(Uint8Array.from(sequence, (character) => character.charCodeAt(0))),
    );
  }
}

/** Decodes chunks of UTF-8, UTF-16 or Latin-1. Where the chunks are cut makes no difference. */
export class Decoder {
  private held: Uint8Array = new Uint8Array(0);
  private encoding: string | undefined;
  private utf16: Decoding | undefined;

  decode(chunk: Uint8Array, last: boolean): string {
    const bytes = concat(this.held, chunk);
    if (this.encoding === undefined && bytes.length < SNIFFED_BYTES && !last) {
      this.held = Uint8Array.from(bytes);
      return "";
    }
    this.encoding ??= sniff(bytes);
    const length = last || this.encoding !== "utf-8" ? bytes.length : completeLength(bytes);
    this.held = Uint8Array.from(bytes.subarray(length));
    if (this.encoding === "utf-8") return decodeUtf8(bytes.subarray(0, length));
    this.utf16 ??= new TextDecoder(this.encoding, { ignoreBOM: true });
    return this.utf16.decode(bytes, { stream: !last });
  }
}
