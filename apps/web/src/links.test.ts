import { puzzle } from "@puzzles/cogito-core/session";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkParams, formatLink, parseLink } from "./links.js";
import { InputError } from "./params.js";

const game = fc.constantFrom("colorfill" as const, "cogito" as const);
const view = fc.constantFrom("play" as const, "watch" as const, "compare" as const, "open" as const);
// A byte-order mark at the start of a save is dropped on purpose.
const text = fc.string({ unit: "binary", minLength: 1 }).filter((each) => !each.startsWith("\uFEFF"));

test("a link gives back any text that was put in it", () => {
  const link = game.chain((game) =>
    fc.record({
      section: fc.constant(game),
      view,
      params: fc.dictionary(fc.constantFrom("save", ...Object.keys(puzzle.settings)), text),
    }),
  );
  fc.assert(
    fc.property(link, (link) => {
      const { hash } = new URL(formatLink(link.section, link.params, link.view), "http://localhost/");
      expect(parseLink(hash)).toEqual({ ...link, version: hash.includes("?") ? 3 : 1 });
    }),
  );
});

test("a save in a link is base64url, as the command writes it", () => {
  fc.assert(
    fc.property(text, (save) => {
      expect(formatLink("cogito", { save })).toBe(
        `#/cogito?v=3&save=${Buffer.from(save).toString("base64url")}`,
      );
    }),
  );
});

test("any address is a link, the menu or an InputError", () => {
  const start = fc.constantFrom("", "#", "#/cogito", "#/colorfill/watch?", "#/cogito?save=");
  fc.assert(
    fc.property(start, fc.string({ unit: "binary-ascii" }), (start, rest) => {
      try {
        parseLink(start + rest);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test.each(["", "#", "#/"])("%j is the menu", (hash) => {
  expect(parseLink(hash).section).toBe("");
});

test.each([
  ["#/chess", "no page “chess”"],
  ["#/constructor", "no page"],
  ["#/paths/watch", "no page"],
  ["#/cogito/watch/more", "no page"],
  ["#/cogito?v=4&future=1", "version “4”"],
  ["#/cogito?save=", "empty"],
  ["#/cogito?save=eyJ2!", "“!” at character 5"],
  ["#/cogito?save=eyJ2Z", "cut short"],
  ["#/cogito?save=__8", "garbled"],
])("%s is refused", (hash, cause) => {
  expect(() => parseLink(hash)).toThrow(cause);
});

test("a link takes the settings of its own game, and no others", () => {
  const check = (hash: string) => () => checkParams(parseLink(hash), { puzzle, switches: [] });
  expect(check("#/cogito/compare?size=3x3&targetPar=4&count=3&method=bfs&effort=quick")).not.toThrow();
  expect(check("#/cogito?jokers=3")).toThrow("Cogito has no setting “jokers”");
});

test.each([
  ["#/cogito?seed=1", "2"],
  ["#/cogito?v=2&seed=1", "2"],
  ["#/cogito?v=3&seed=1", "1"],
])("only an old link is upgraded: %s", (hash, seed) => {
  const game = { puzzle, switches: [], upgradeLink: () => ({ seed: "2" }) };
  expect(checkParams(parseLink(hash), game)).toEqual({ seed });
});
