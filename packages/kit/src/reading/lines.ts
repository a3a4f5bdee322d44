/*! Includes @exodus/bytes: MIT License, Copyright (c) 2024-2025 Exodus Movement */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { MAX_RECORD_BYTES } from "../save.js";

/** A byte-order mark of UTF-16 has two bytes. */
const MARK_BYTES: number = 2;

/** Decodes a stream in the encoding of its byte-order mark, and otherwise as UTF-8. */
export class Decoder {
  private readonly head: number[] = [];
  private decoder: { decode(bytes: Uint8Array, options: object): string } | undefined;

  decode(chunk: Uint8Array, last: boolean): string {
    if (this.decoder) return this.decoder.decode(chunk, { stream: !last });
    this.head.push(...chunk.subarray(0, MARK_BYTES));
    if (this.head.length < MARK_BYTES && !last) return "";
    const head = Uint8Array.from(this.head);
    this.decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
    return this.decode(head, false) + this.decode(chunk.subarray(MARK_BYTES), last);
  }
}

/** A line, or a part of one that is too long to hold. */
export interface LinePart {
  readonly line: number;
  readonly text: string;
  readonly first: boolean;
  readonly last: boolean;
}

/** Cuts a stream of text into lines, at any system's line ends. */
export class LineSplitter {
  private rest = "";
  private line = 1;
  private first = true;

  *split(chunk: string, last: boolean): Generator<LinePart> {
    const text = this.rest + chunk;
    // CR CR LF is what a CSV writer leaves in a text-mode file on Windows.
    const lineEnd = /\r{0,2}\n|\r|[\u2028\u2029]/g;
    lineEnd.lastIndex = Math.max(0, this.rest.length - 2);
    let from = 0;
    for (let end = lineEnd.exec(text); end; end = lineEnd.exec(text)) {
      if (!last && end[0] === "\r" && /^\r?$/.test(text.slice(end.index + 1, end.index + 3))) break;
      const line = text.slice(from, end.index);
      // JSON allows Unicode's own line and paragraph separators inside a string.
      if (/[\u2028\u2029]/.test(end[0]) && (!this.first || line.includes('"'))) continue;
      yield this.part(line, true);
      from = lineEnd.lastIndex;
    }
    this.rest = text.slice(from);
    if (last ? this.rest !== "" : this.rest.length > MAX_RECORD_BYTES + 2 && !this.rest.endsWith("\r")) {
      yield this.part(this.rest, last);
      this.rest = "";
    }
  }

  private part(text: string, last: boolean): LinePart {
    const part = { line: this.line, text, first: this.first, last };
    this.first = last;
    if (last) this.line++;
    return part;
  }
}
