import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Reader } from "./reader.js";
import { assignLetters } from "./symbols.js";

/** Gives each item as it is, to show what every game's reader starts from. */
const reader = () =>
  new Reader(function* ({ input }) {
    for (let item = yield* input.peek(); item; item = yield* input.peek()) {
      input.skip();
      yield item as never;
    }
  }, {});

const read = (input: string | Uint8Array) =>
  reader()
    .parse(input)
    .map((item) => item.error?.code ?? item.value ?? item.cells?.join("") ?? item.kind);

async function streamed(bytes: Uint8Array, size: number) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  const all = [];
  for await (const item of reader().stream(chunks)) all.push(item);
  return all;
}

describe("decoding", () => {
  it.each([
    ["UTF-8", Buffer.from("é\u00a0🟥\nG B")],
    ["UTF-16", Buffer.from("\ufeffé\u00a0🟥\nG B", "utf16le")],
    ["UTF-16, high byte first", Buffer.from("\ufeffé\u00a0🟥\nG B", "utf16le").swap16()],
  ])("reads %s", (_, bytes) => expect(read(bytes)).toEqual(["é🟥", "GB"]));

  it("refuses a file that is not text, once", () => {
    expect(read(Buffer.from("PK\x03\x04\0\0xl/sheet\n\0\n\0"))).toEqual(["not-text"]);
    expect(read(Buffer.from("RG\nGB", "utf16le"))).toEqual(["not-text"]);
  });

  it("never changes an id that is in another encoding", () => {
    const bytes = Buffer.from('{"id":1}\n{\n"id":"é"}\n[1, # größe\n[2]]', "latin1");
    expect(
      reader()
        .parse(bytes)
        .map((item) => item.value ?? item.error.message),
    ).toEqual([{ id: 1 }, expect.stringMatching(/^line 3: .*save the file as UTF-8/), [1, [2]]]);
  });

  it("keeps Unicode's line separators inside a string, and ends a row at them", () => {
    const record = { id: "a\u2028b\u2029c" };
    const text = `${JSON.stringify(record)}\n${JSON.stringify(record, null, 1)}\n\nRG\u2028GB`;
    expect(read(text)).toEqual([record, record, "blank", "RG", "GB"]);
  });

  it("gives the same items wherever the chunks are cut", async () => {
    const piece = fc.constantFrom(
      "R G",
      "🟥é",
      "\r",
      "\n",
      "\r\n",
      "[[1,",
      "2]]",
      '{"a":"]\\"',
      '"}',
      "[{",
      "},{",
      "}]",
      "# x",
      "\xff",
      "\ufeff",
      "\u2028",
    );
    const encoding = fc.constantFrom("utf8", "utf16le", "latin1");
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece),
        encoding,
        fc.integer({ min: 1, max: 9 }),
        async (pieces, name, size) => {
          const bytes = Buffer.from(pieces.join(""), name);
          expect(await streamed(bytes, size)).toEqual(reader().parse(bytes));
        },
      ),
    );
  });
});

describe("values", () => {
  it("are read as JSON reads them, also where only the lenient parser can", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.nat(2), (value, indent) => {
        const text = JSON.stringify(value, null, indent);
        expect(read(`{value: ${text},}`)).toEqual([{ value: JSON.parse(text) }]);
      }),
    );
  });

  it("come one at a time from a list of records of any length", async () => {
    const records = Array.from({ length: 3000 }, (_, id) => ({ id, pad: "]}".repeat(500) }));
    const found = await streamed(Buffer.from(JSON.stringify(records)), 2 ** 16);
    expect(found.map((item) => item.value)).toEqual(records);
  });

  it("are refused past 1 MB before their end has arrived", async () => {
    let sent = 0;
    function* endless() {
      for (yield '{"board": ["'; ; sent++) yield "R".repeat(2 ** 16);
    }
    const { value } = await reader().stream(endless()).next();
    expect([value?.error?.code, sent < 20]).toEqual(["record-too-large", true]);
  });

  it("are refused once when nested too deeply, even as valid JSON", () => {
    const deep = `{"id": ${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
    expect(read(`[${deep}, {"id": 2}]`)).toEqual(["nested-too-deeply", { id: 2 }]);
  });

  it("may have a meta 32 levels deep, also within a list", () => {
    const text = `{"boards": [{"meta": ${"[".repeat(32)}${"]".repeat(32)}}]}`;
    expect(read(text)).toEqual([JSON.parse(text)]);
  });

  it("cost only themselves when damaged", () => {
    expect(read('[\n{"board": "R,\n{"board": 1},\n7,\n{"board": 2}')).toEqual([
      "unfinished-text",
      { board: 1 },
      "stray-list-item",
      { board: 2 },
      "unfinished-list",
    ]);
    expect(read('{\n "a": "R,\n "b": [1]\n}\nRG')).toEqual(["unfinished-text", "RG"]);
    expect(read(`${"[".repeat(50_000)}a${"]".repeat(50_000)}`)).toEqual(["nested-too-deeply"]);
  });
});

it("gives different names different letters", () => {
  const name = fc.constantFrom(
    "blue",
    "black",
    "brown",
    "beige",
    "bronze",
    "khaki",
    "navy",
    "gray",
    "green",
    "gold",
    "aqua",
  );
  fc.assert(
    fc.property(fc.uniqueArray(name), (names) => {
      const letters = [...assignLetters(names).values()];
      expect(new Set(letters).size).toBe(names.length);
      for (const each of names) expect(letters).toContain(each[0].toUpperCase());
    }),
  );
});
