// A puzzle of the user's own: measure 4 litres with jugs of 3 and 5.
import { bfs, type Problem } from "@puzzles/search";

type Jugs = readonly [small: number, large: number];

const jugs: Problem<Jugs, string> = {
  start: [0, 0],
  isGoal: ([, large]) => large === 4,
  key: (state) => state.join(),
  unitCost: true,
  successors([small, large]) {
    const up = Math.min(small, 5 - large);
    const down = Math.min(large, 3 - small);
    return [
      { move: "fill small", state: [3, large] },
      { move: "fill large", state: [small, 5] },
      { move: "empty small", state: [0, large] },
      { move: "empty large", state: [small, 0] },
      { move: "pour up", state: [small - up, large + up] },
      { move: "pour down", state: [small + down, large - down] },
    ];
  },
};

const result = bfs(jugs);
if (result.status === "solved") console.log(result.cost, result.optimal);
