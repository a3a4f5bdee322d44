import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { geometricMean, inTemporaryFolder, type Measurement, measure, printTable } from "../measure.js";
import { proveAll } from "./command.js";
import { type BoardSet, checkLengths, readSet } from "./sets.js";

const BOARDS: Readonly<Record<string, number>> = {
  pc19: 1000,
  b10c15: 1000,
  b24c4: 1000,
  b12c12: 100,
  b14c8: 100,
  b18c6: 100,
};

/** Runs the command and, given its jar, smack42/ColorFill, as whole processes on the same boards. */
export function compareWithPeer(folder: string, jar: string | undefined): void {
  const ratios: number[] = [];
  const rows = Object.entries(BOARDS).map(([name, count]): (string | number)[] => {
    const set = readSet(folder, name, count);
    const ours = proveAll(set.setups);
    checkLengths("the command", set, ours.lengths);
    if (!jar) return [name, count, costOf(ours)];
    const peer = runPeer(jar, set);
    const ratio = peer.cpuSeconds / ours.cpuSeconds;
    ratios.push(ratio);
    return [
      name,
      count,
      costOf(ours),
      costOf(peer),
      ratio.toFixed(1),
      (peer.peakMb / ours.peakMb).toFixed(1),
    ];
  });
  printTable(["Set", "Boards", "Ours", ...(jar ? ["Peer", "CPU ratio", "Memory ratio"] : [])], rows);
  if (jar) console.log(`Geometric mean of the CPU ratios: ${geometricMean(ratios).toFixed(1)}\n`);
}

function costOf({ cpuSeconds, peakMb }: Measurement): string {
  return `${cpuSeconds.toFixed(2)} s, ${peakMb.toFixed(0)} MB`;
}

/** The peer writes a line of moves for each board into a new file beside its input. */
function runPeer(jar: string, set: BoardSet): Measurement {
  return inTemporaryFolder((cwd: string): Measurement => {
    const input = "boards.txt";
    writeFileSync(join(cwd, input), `${set.lines.join("\n")}\n`);
    const run = measure("java", ["-Xmx6G", "-jar", jar, "-benchmark", input, "AStarPuchertStrategy"], {
      cwd,
    });
    const output = readdirSync(cwd).find((file: string): boolean => file !== input);
    if (run.status !== 0 || !output) throw new Error(`the peer failed on ${set.name}: ${run.stderr}`);
    const solutions = readFileSync(join(cwd, output), "utf8").trim().split(/\s+/);
    checkLengths(
      "the peer",
      set,
      solutions.map((moves: string): number => moves.length),
    );
    return run;
  });
}
