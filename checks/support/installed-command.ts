import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { sh, userEnv } from "./shell.js";

/** Checks the command that is installed in a folder: it solves boards in threads, and serves the demo. */
export async function expectCommandToWork(folder: string): Promise<void> {
  const bin = join(folder, "node_modules/.bin/puzzles");
  writeFileSync(join(folder, "board.txt"), "RRB\nGRR\nBBR\n");
  const result = JSON.parse(
    await sh(folder, bin, "colorfill", "solve", "board.txt", "--json", "--jobs", "2"),
  );
  expect(result).toMatchObject({ status: "solved", length: 2, optimal: true });

  const server = spawn(bin, { cwd: folder, env: { ...userEnv, BROWSER: "none" } });
  try {
    let printed = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (printed += text));
    const address = /http:\/\/127\.0\.0\.1:\d+\//;
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(address);
    const url = address.exec(printed)![0];
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())![1];
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
  } finally {
    server.kill();
  }
}
