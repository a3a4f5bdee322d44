import type { Option } from "commander";
import { effortOption, option } from "../../arguments/options.js";
import { pair, whole } from "../../arguments/values.js";
import type { Listing } from "../types.js";

const rule = (text: string): Option => option("--rule <1-12>", text, whole(1, 12));

export const cogito: Listing = {
  summary: "shift rows and columns until they show the objective",
  examples: {
    play: [
      ["--level 8", "play level 8"],
      ["--goal loopover -s 4 4", "play Loopover"],
      ["-g false", "play, or watch an algorithm, in the terminal"],
      ["--search_method auto -g true", "watch the solver in the browser"],
    ],
    solve: [
      ["--rule 4 board.txt", "bring the pieces to the centre"],
      ["--effort optimal game.json", "prove the solution shortest"],
    ],
    compare: [["-s 3x3 -s 4x4 --shuffles 4 --search_method astar --csv", ""]],
    replay: [["game.json --steps", "look through a saved game"]],
    new: [
      ["--level 30 --count 5", "deal level 30 five times"],
      ["-s 5 5 --target-par 4", "deal a small board that takes four moves"],
    ],
  },
  options: () => ({
    dealing: [
      option("--level <number>", "the level, from 1 (default: 1)", whole(1)),
      rule("a rule other than the level's"),
      option(
        "-s, --size <height> <width>",
        "from 2 to 16 each (default: 9 9)",
        pair("height and width", 2, 16),
      ),
      option("--goal <loopover|rows|file>", "the objective: every piece different, or rows, as AB./.CD"),
      option("--shuffles <count>", "presses that shuffle a board that is no level (default: 30)", whole(1)),
    ],
    reading: [rule("the rule, for input that does not say")],
    solving: [effortOption("thorough")],
  }),
  rows: { flag: "goal", names: ["loopover"] },
  load: async () => (await import("./puzzle.js")).cogito,
};
