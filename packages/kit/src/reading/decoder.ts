/*! Includes @exodus/bytes: MIT License, Copyright (c) 2024-2025 Exodus Movement */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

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
