import { createGame } from "@puzzles/colorfill-core";
import { describe, expect, it } from "vitest";
import { file, jsonLines, start } from "./command.js";

const HARD = createGame({ size: [40, 40], colors: 6, seed: 1, allowance: null }).setup;
const BOARDS = file("boards.jsonl", jsonLines({ board: ["RGB"] }, { board: ["RG"] }, HARD, HARD));

describe.runIf(process.platform !== "win32").each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
] as const)("%s, sent twice as GNU timeout does,", (signal, expected) => {
  it.each(["solve", "compare"])("keeps the finished results of %s", async (command) => {
    const running = start(`colorfill ${command} ${BOARDS} --json --effort optimal`, { terminal: true });
    await running.until(/2 boards done|2 of 4 runs done/, "stderr");
    running.child.kill(signal);
    setTimeout(() => running.child.kill(signal), 2);
    const { status, records } = await running.ended;
    expect(records.slice(0, 2)).toMatchObject([{ length: 2 }, { length: 1 }]);
    // The echo may also arrive when all is printed, and Node has let go of its handlers.
    expect(status ?? expected).toBe(expected);
  });
});
