import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLink } from "../links.js";
import { findLinks } from "./find-link.js";

const LINK = "#/cogito?level=3&seed=friday";

test.each([
  `http://localhost/${LINK}`,
  `Try http://localhost/${LINK}!`,
  `Have you seen ${LINK}?!`,
  `**${LINK}**`,
  `[this](http://localhost/${LINK}), and tell me`,
  `“${LINK}”…`,
  `${LINK}🙂`,
  `Look:\n${LINK}\nThanks!`,
  `${LINK}\nhave fun`,
  "> http://localhost/#/cog\r\n> ito?level=3&se\r\n> ed=friday\r\n\r\nAda",
])("the link is found in %j", (message) => {
  expect(findLinks(message)[0]).toBe(LINK);
});

test("a save's link is found, at whatever width it was wrapped", () => {
  fc.assert(
    fc.property(
      fc.string({ minLength: 1, maxLength: 300 }),
      fc.integer({ min: 20, max: 80 }),
      (save, width) => {
        const link = formatLink("colorfill", { save });
        const wrapped = `http://localhost/${link}`.match(new RegExp(`.{1,${width}}`, "g"))!.join("\n");
        expect(findLinks(`Try this one:\n${wrapped} It is hard.\nAda`)).toContain(link);
      },
    ),
  );
});
