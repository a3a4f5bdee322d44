import { createGame } from "@puzzles/colorfill-core";
import { formatBoard, parseBoards } from "@puzzles/colorfill-core/formats";
import { describe, expect, test } from "vitest";
import { findProgram } from "../support/programs.js";
import { sh } from "../support/shell.js";
import { root } from "../support/workspace.js";

const flood = findProgram("sgt-flood");
/** Flood prints the game ID that it has understood, or fails. Older ones take only the colours that are set. */
const understood = async (id: string) =>
  (await sh(root, "env", "FLOOD_DEFAULT=12x12c10m5", flood!, "--generate", "1", id)).trim();
const setupOf = (id: string) => parseBoards(id)[0].setup;

describe.skipIf(!flood)("Tatham's Flood", () => {
  test.each([2, 6, 7, 10])("takes a board of %i colours that has no allowance", async (colors) => {
    const id = formatBoard(createGame({ size: [7, 9], colors, seed: 1, allowance: null }).setup, "tatham");
    expect(setupOf(await understood(id))).toMatchObject({ board: setupOf(id).board, allowance: 63 });
  });

  test("refuses the board that gets a note", async () => {
    const codes: string[] = [];
    const { setup } = createGame({ size: [12, 12], colors: 11, seed: 1 });
    const id = formatBoard(setup, "tatham", { onNote: ({ code }) => codes.push(code) });
    expect(codes).toEqual(["tatham-colors"]);
    await expect(understood(id)).rejects.toThrow(/colour/i);
  });

  test.each(["3:102102020,9", "3c8m2:102172020,9"])("reads the square %s as we do", async (id) => {
    const { board, allowance } = setupOf(id);
    expect(setupOf(await understood(id))).toMatchObject({ board, allowance });
  });
});
