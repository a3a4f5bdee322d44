import type { Option } from "commander";
import { effortOption, option } from "../../arguments/options.js";
import { whole } from "../../arguments/values.js";
import type { Listing } from "../types.js";

const rule = (text: string): Option => option("--rule <1-12>", text, whole(1, 12));

export const cogito: Listing = {
  summary: "shift rows and columns until they show the objective",
  examples: {
    play: [
      ["--level 8", "play level 8"],
      ["-g false", "play, or watch an algorithm, in the terminal"],
      ["--search_method auto -g true", "watch the solver in the browser"],
    ],
    solve: [
      ["--rule 4 board.txt", "bring the pieces to the centre"],
      ["--effort optimal game.json", "prove the solution shortest"],
    ],
    replay: [["game.json --steps", "look through a saved game"]],
    new: [["--level 30 --count 5", "deal level 30 five times"]],
  },
  options: () => ({
    dealing: [
      option("--level <number>", "the level, from 1 (default: 1)", whole(1)),
      rule("a rule other than the level's"),
    ],
    reading: [rule("the rule, for input that does not say")],
    solving: [effortOption("thorough")],
  }),
  load: async () => (await import("./puzzle.js")).cogito,
};
