import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGame } from "@puzzles/colorfill-core";
import { describe, expect, it } from "vitest";
import { BIN, file, folder, jsonLines, run, start } from "./command.js";

const NUMBERED = file("numbered.csv", "12,3,450\n3,3,450\n");

describe.concurrent("a board with colours numbered past 9", () => {
  it("is answered in its own numbers", async () => {
    const [json, text] = await Promise.all(
      ["--json", "--steps"].map((flag) => run(`colorfill solve ${NUMBERED} ${flag}`)),
    );
    expect(json.records).toMatchObject([{ length: 2, asWritten: ["3", "450"] }]);
    expect(text.stdout).toMatch(/\n {2}3 450\n[\s\S]*Move 2: 450\n {2}450 450 450\n/);
  });

  it("is replayed in them", async () => {
    const record = jsonLines({
      board: [
        [12, 3, 450],
        [3, 3, 450],
      ],
      moves: [3],
    });
    const [{ records }, bad] = await Promise.all([
      run("colorfill replay --moves 450 --json", record),
      run(`colorfill replay ${NUMBERED} --moves 3,77`),
    ]);
    expect(records).toMatchObject([{ status: "won", asWritten: ["3", "450"] }]);
    expect([bad.status, bad.stderr]).toEqual([2, expect.stringMatching(/move 2: .*77/)]);
  });
});

describe.concurrent("output", () => {
  it("keeps every digit of an id", async () => {
    const { stdout } = await run("colorfill solve --json", '{"id":9007199254740993,"board":["RG"]}\n');
    expect(stdout).toContain("9007199254740993");
  });

  it("notes once that Flood takes only ten colours", async () => {
    const { stderr } = await run("colorfill new -s 8 8 --seed 1 -m 40 --colors 11 --count 3 --format tatham");
    expect(stderr).toMatch(/^note: [^\n]*colours[^\n]*\n$/);
  });

  it("streams the steps of a game that no string could hold", async () => {
    const { setup } = createGame({ size: [256, 256], colors: "RGB", seed: 1, allowance: null });
    const first = setup.board[0][0] === "R" ? ["G", "R"] : ["R", "G"];
    const name = file("long.json", jsonLines({ ...setup, moves: Array(5000).fill(first).flat() }));
    const command = start(`colorfill replay ${name} --steps --json`);
    await command.until(/"steps":\[\["\w{256}",/);
    command.child.stdout.destroy();
    expect(await command.ended).toMatchObject({ status: 0, stderr: "" });
  });
});

const hasParallel = /^GNU/.test(spawnSync("parallel", ["--version"], { encoding: "utf8" }).stdout ?? "");

it.runIf(hasParallel)("the manual's line for GNU parallel splits a batch, and keeps its order", () => {
  const [line] = /^parallel .*/m.exec(
    readFileSync(new URL("../../../docs/command.md", import.meta.url), "utf8"),
  )!;
  const records = Array.from({ length: 7 }, (_, id) => ({ id, ...createGame({ seed: id }).setup }));
  file("boards.jsonl", jsonLines(...records));
  chmodSync(join(folder, file("puzzles", `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`)), 0o755);
  const env = { ...process.env, HOME: folder, PATH: `${folder}:${process.env.PATH}` };
  expect(spawnSync("sh", ["-c", line], { cwd: folder, env }).status).toBe(0);
  const results = readFileSync(join(folder, "results.jsonl"), "utf8").trim().split("\n");
  expect(results.map((text) => JSON.parse(text))).toMatchObject(
    records.map(({ id }) => ({ id, index: id % 5, optimal: true })),
  );
});
