import { parseArgs } from "node:util";
import { describeMachine, userPath } from "../measure.js";
import { compareWithPeer } from "./peer.js";
import { measureHints, measureLargeBoards } from "./play.js";
import { checkPublished, compareEfforts, proveOpenSet } from "./proofs.js";

const USAGE: string = `Usage: colorfill [PART...] [--data FOLDER] [--peer JAR]
  peer       six sets, beside the peer if its jar is given
  quick      the quick effort beside the optimal one
  hints      the time of a hint on default boards
  large      large boards at each effort (a minute or two)
  published  all 7,000 boards whose lengths are published (minutes)
  open       b24c6, which has no published proof: its first 50 boards, then all (minutes)
Without parts, the first four. All but hints and large need --data, the folder of the sets.`;

function fail(message: string): never {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, peer: { type: "string" } },
});
const data = (): string => (values.data ? userPath(values.data) : fail("This part needs --data."));

const parts: ReadonlyMap<string, () => void> = new Map([
  ["peer", (): void => compareWithPeer(data(), values.peer && userPath(values.peer))],
  ["quick", (): void => compareEfforts(data())],
  ["hints", measureHints],
  ["large", measureLargeBoards],
  ["published", (): void => checkPublished(data())],
  ["open", (): void => proveOpenSet(data())],
]);

const chosen = positionals.length > 0 ? positionals : [...parts.keys()].slice(0, 4);
const runs = chosen.map((name: string): (() => void) => parts.get(name) ?? fail(`There is no part ${name}.`));
console.log(`${describeMachine()}\n`);
for (const run of runs) run();
