import { expect, test } from "vitest";
import { drawRule } from "./rule-picture.js";

// After changing the drawing, `vitest run --update rule-picture` writes the files anew.
test.each(Array.from({ length: 12 }, (_, index) => index + 1))(
  "the docs' picture of rule %i follows its table",
  async (rule) => {
    await expect(drawRule(rule, "R4")).toMatchFileSnapshot(`../../../docs/images/cogito-rule-${rule}.svg`);
  },
);
