/*! Includes @exodus/bytes: MIT License, Copyright (c) 2024-2025 Exodus Movement */
import {
  getBOMEncoding,
  isomorphicDecode,
  isomorphicEncode,
  TextDecoder,
} from "@exodus/bytes/encoding-lite.js";
import { fault } from "./faults.js";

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

const UTF8: RegExp = /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}){1,999}/g;
const UNFINISHED: RegExp = /[\xc2-\xf4][\x80-\xbf]{0,2}$|$/;

function encodingOf(head: string): string {
  const kind = OTHER_FILES.find(([signature]) => head.startsWith(signature))?.[1];
  if (kind) throw fault(1, "not-text", { kind }, `this is ${kind}; save the board as UTF-8 text or CSV`);
  const unmarked = /^(?:[^\0]\0){2}/.test(head)
    ? "utf-16le"
    : /^(?:\0[^\0]){2}/.test(head)
      ? "utf-16be"
      : "utf-8";
  return getBOMEncoding(isomorphicEncode(head)) ?? unmarked;
}

/** Decodes chunks of UTF-8, UTF-16 or Latin-1. Where the chunks are cut makes no difference. */
export class Decoder {
  /** Bytes that the next chunk may continue, as Latin-1. */
  private held = "";
  private decoder: { encoding: string; decode(bytes: Uint8Array, options: object): string } | undefined;

  decode(chunk: Uint8Array, last: boolean): string {
    const bytes = this.held + isomorphicDecode(chunk);
    this.held = bytes;
    if (!this.decoder && bytes.length < SNIFFED_BYTES && !last) return "";
    this.decoder ??= new TextDecoder(encodingOf(bytes.slice(0, SNIFFED_BYTES)), { ignoreBOM: true });
    const ready = last ? bytes : bytes.slice(0, bytes.search(UNFINISHED));
    this.held = bytes.slice(ready.length);
    const decode = (part: string): string => this.decoder!.decode(isomorphicEncode(part), { stream: !last });
    // What is not UTF-8 stays Latin-1, which older Windows programs write.
    return this.decoder.encoding === "utf-8" ? ready.replace(UTF8, decode) : decode(ready);
  }
}
