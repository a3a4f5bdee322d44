import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/puzzles.js", import.meta.url));
const FAKE_TERMINAL = new URL("./fake-terminal.mjs", import.meta.url).href;

/** The folder in which the command runs. */
export const folder = mkdtempSync(join(tmpdir(), "puzzles-cli-"));
const children = new Set<ChildProcessWithoutNullStreams>();

afterAll(() => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true });
});

export function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return name;
}

/** Starts the built command. With `terminal`, its pipes pass for a terminal. */
export function start(args: string | string[], { terminal = false, env = {} } = {}) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const child = spawn(process.execPath, [...(terminal ? ["--import", FAKE_TERMINAL] : []), BIN, ...words], {
    cwd: folder,
    env: { ...process.env, BROWSER: "none", NO_COLOR: "", TERM: "xterm", ...env },
  });
  children.add(child);
  const output = { stdout: "", stderr: "" };
  const seen = { stdout: 0, stderr: 0 };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => ({
    status,
    ...output,
    get records() {
      return output.stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  }));
  return {
    child,
    ended,
    type: (text: string) => child.stdin.write(text),
    /** Waits for output, after what was last waited for, that matches. */
    async until(pattern: RegExp, name: "stdout" | "stderr" = "stdout"): Promise<RegExpExecArray> {
      for (let isOver = false; ; ) {
        const match = pattern.exec(output[name].slice(seen[name]));
        if (match) {
          seen[name] += match.index + match[0].length;
          return match;
        }
        if (isOver)
          throw new Error(`the command ended without ${pattern}:\n${output.stdout}${output.stderr}`);
        isOver = await Promise.race([once(child[name], "data").then(() => false), ended.then(() => true)]);
      }
    },
  };
}

/** Runs the built command to its end. */
export function run(args: string | string[], input = "") {
  const { child, ended } = start(args);
  child.stdin.end(input);
  return ended;
}

export const jsonLines = (...records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");
