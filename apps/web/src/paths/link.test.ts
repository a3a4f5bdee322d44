import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLink, parseLink } from "../links.js";
import { InputError } from "../params.js";
import { Drawing } from "./drawing.js";
import { fromParams, toParams } from "./link.js";
import { CHOICES, DEFAULTS } from "./settings.js";

const open = (hash: string) => fromParams(parseLink(hash).params);
const LINK = "#/paths?v=3&diagonals=one-clear&flowField=on&width=3&height=2&start=0-0&goal=2-1&map=ow2m2o";

test("a link keeps any drawing and settings", () => {
  const side = fc.integer({ min: 2, max: 30 });
  const anySettings = fc.record(
    Object.fromEntries(
      Object.entries(CHOICES).map(([name, values]) => [name, fc.constantFrom(...Object.keys(values))]),
    ),
  );
  const strokes = fc.array(fc.tuple(fc.constantFrom("wall", "mud", "start", "goal"), fc.nat()), {
    size: "large",
  });
  const property = fc.property(side, side, strokes, anySettings, (width, height, strokes, settings) => {
    const drawing = new Drawing(width, Array(width * height).fill("open"), { start: 0, goal: 1 });
    for (const [what, cell] of strokes) drawing.put(what, cell % (width * height));
    expect(open(formatLink("paths", toParams(drawing, settings as never)))).toEqual({ drawing, settings });
  });
  fc.assert(property);
});

test("the format of links stays as it is", () => {
  expect(open(LINK)).toEqual({
    drawing: new Drawing(3, ["open", "wall", "mud", "mud", "open", "open"], { start: 0, goal: 5 }),
    settings: {
      algorithm: "astar",
      heuristic: "steps",
      diagonals: "one-clear",
      flowField: "on",
      smoothing: "off",
    },
  });
  for (const hash of ["#/paths", "#/paths/"]) expect(open(hash)).toEqual({ settings: DEFAULTS });
});

test.each([
  ["2m2o", "2m2", /4 cells in place of 6/],
  ["2m2o", "99999999999m", /cut short or garbled/],
  ["ow2m", "o!2m", /“!” at character 2/],
  ["&map=ow2m2o", "", /no map/],
  ["width=3", "width=3000", /width .* 2 to 100/],
  ["goal=2-1", "goal=3-0", /goal “3-0” is not on its map/],
  ["goal=2-1", "goal=1-0", /goal is in a wall/],
  ["goal=2-1", "goal=0-0", /same cell/],
  ["one-clear", "toString", /diagonals is “toString”/],
  ["flowField", "constructor", /no setting “constructor”/],
  ["v=3", "v=9", /version “9”/],
])("a link with %s changed to %s says what is wrong", (from, to, words) => {
  expect(() => open(LINK.replace(from, to))).toThrow(InputError);
  expect(() => open(LINK.replace(from, to))).toThrow(words);
});
