import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** What one whole process cost, with all its threads. */
export interface Measurement {
  /** User and system time. */
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly peakMb: number;
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a command to its end under GNU time (`gtime` on macOS). */
export function measure(
  command: string,
  args: readonly string[],
  options: { cwd?: string; input?: string; env?: NodeJS.ProcessEnv } = {},
): Measurement {
  return inTemporaryFolder((folder: string): Measurement => {
    const figures = join(folder, "time");
    const time = process.platform === "darwin" ? "gtime" : "time";
    const began = performance.now();
    const { error, status, stdout, stderr } = spawnSync(
      time,
      ["-f", "%U %S %M", "-o", figures, command, ...args],
      {
        ...options,
        encoding: "utf8",
        maxBuffer: 2 ** 29,
      },
    );
    const wallSeconds = (performance.now() - began) / 1000;
    if (error) throw new Error(`could not measure ${command} with GNU time: ${error.message}`);
    // After a failure, a line about the exit status comes first.
    const [user, system, peakKb] = readFileSync(figures, "utf8")
      .trim()
      .split("\n")
      .at(-1)!
      .split(" ")
      .map(Number);
    return { cpuSeconds: user! + system!, wallSeconds, peakMb: peakKb! / 1024, status, stdout, stderr };
  });
}

export function inTemporaryFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "puzzles-benchmark-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A path as the user meant it: pnpm runs scripts in the package's folder, not where it was called. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row): string[] => row.map((cell): string => cell.toLocaleString("en-US")));
  const widths = header.map((title: string, column: number): number =>
    Math.max(3, title.length, ...cells.map((row): number => row[column]?.length ?? 0)),
  );
  const rule = widths.map((width: number): string => "-".repeat(width));
  for (const row of [header, rule, ...cells]) {
    console.log(
      `| ${widths.map((width, column): string => (row[column] ?? "").padEnd(width)).join(" | ")} |`,
    );
  }
  console.log();
}

export function describeMachine(): string {
  return `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
}

/** The value that this share of the values do not exceed: 0.5 gives the median. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a: number, b: number): number => a - b);
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)]!;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(
    values.reduce((sum: number, value: number): number => sum + Math.log(value), 0) / values.length,
  );
}
