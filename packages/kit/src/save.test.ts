import { expect, test } from "vitest";
import { refusal } from "../../../scripts/test-helpers.js";
import { createHistory } from "./history.js";
import { fromSave, MAX_RECORD_BYTES, toSave } from "./save.js";

const engine = {
  name: "toy",
  setupKeys: ["board"],
  spell: String,
  replay: ({ board }) => ({ setup: { board }, moveCount: 0 }),
};
const history = createHistory(engine, { board: ["A"] }, []);

test.each(["x", "語"])(
  "the longest save of %s that is written opens from a file, and no longer one does",
  (letter) => {
    const meta = letter.repeat(
      MAX_RECORD_BYTES - JSON.stringify(toSave(engine, history, { meta: "" })).length,
    );
    const text = JSON.stringify(toSave(engine, history, { meta }));
    expect(fromSave(engine, `\ufeff${text}\r\n`).meta).toBe(meta);
    expect(refusal(() => toSave(engine, history, { meta: meta + letter })).code).toBe("save-too-large");
    expect(refusal(() => fromSave(engine, text.replace(letter, letter + letter))).code).toBe(
      "save-too-large",
    );
  },
);
