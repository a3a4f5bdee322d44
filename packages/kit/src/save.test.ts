import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { definePuzzle } from "./index.js";
import { MAX_RECORD_BYTES } from "./save.js";

const { createHistory, fromSave, toSave } = definePuzzle({
  name: "toy",
  deal: () => 0,
  moves: () => [],
  play: () => 0,
  isWon: () => false,
});
const history = createHistory({});

test.each(["x", "語"])(
  "the longest save of %s that is written opens from a file, and no longer one does",
  (letter) => {
    const meta = letter.repeat(MAX_RECORD_BYTES - JSON.stringify(toSave(history, { meta: "" })).length);
    const text = JSON.stringify(toSave(history, { meta }));
    expect(fromSave(`\ufeff${text}\r\n`).meta).toBe(meta);
    expect(refusal(() => toSave(history, { meta: meta + letter })).code).toBe("save-too-large");
    expect(refusal(() => fromSave(text.replace(letter, letter + letter))).code).toBe("save-too-large");
  },
);

test.each([
  [{ help: { hints: -1, undos: 0, restarts: 0 } }, "invalid-help"],
  [{ hinted: "x" }, "invalid-hinted"],
  [{ shared: "yes" }, "invalid-shared"],
  [{ pending: { state: 1 } }, "unknown-option"],
  [{ pending: { allowance: 0 } }, "invalid-allowance"],
])("a save with %j is refused", (damage, code) => {
  expect(refusal(() => fromSave({ ...toSave(history), ...damage })).code).toBe(code);
});
