import { createGame, describeMove, legalMoves } from "@puzzles/cogito-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type Motion,
  netShifts,
  type Piece,
  phasesRun,
  piecesOf,
  placePieces,
  shuffleOf,
  toPhases,
} from "./motion.js";

const sorted = (pieces: Piece[]) => pieces.map(({ kind, x, y }) => `${kind} ${x} ${y}`).sort();
const at = (motion: Motion, progress: number) => sorted(placePieces(motion, phasesRun(motion, progress)));
const level = fc.integer({ min: 1, max: 144 });

test("a press slides from the board before to the core's board after, and its undo slides back", () => {
  fc.assert(
    fc.property(level, fc.nat(), fc.nat(25), (level, seed, pick) => {
      const before = createGame({ level, seed });
      const { game, shifts } = describeMove(before, legalMoves(before)[pick]!);
      const ends = [before.board, game.board].map((board) => sorted(piecesOf(board)));
      const press: Motion = { board: before.board, phases: toPhases(shifts), kind: "press" };
      expect([at(press, 0), at(press, 1)]).toEqual(ends);
      expect([at({ ...press, kind: "undo" }, 1), at({ ...press, kind: "undo" }, 0)]).toEqual(ends);
    }),
  );
});

test("a shuffle runs from the objective to the dealt board, also without a seed", () => {
  fc.assert(
    fc.property(level, (level) => {
      const options = { level, seed: level };
      const { setup } = createGame(options);
      const shuffle = shuffleOf(options, setup);
      expect([at(shuffle!, 0), at(shuffle!, 1)]).toEqual(
        [setup.goal, setup.board].map((board) => sorted(piecesOf(board))),
      );
    }),
    { numRuns: 25 },
  );
});

test("a wrapping piece shows at both ends", () => {
  const motion = (axis: "row" | "column"): Motion => ({
    board: ["#........", ...Array(8).fill(".........")],
    phases: [[{ axis, line: 1, by: -1 }]],
    kind: "press",
  });
  expect(at(motion("row"), 0.5)).toEqual(["# -0.5 0", "# 8.5 0"]);
  expect(at(motion("column"), 0.5)).toEqual(["# 0 -0.5", "# 0 8.5"]);
});

test("parallel lines slide together, and crossing ones in turn", () => {
  const phases = (rule: number) =>
    toPhases(describeMove(createGame({ rule }), "R3").shifts).map((shifts) => shifts.length);
  expect([phases(9), phases(8)]).toEqual([[2], [1, 1]]);
});

test("at any size, what an arrow comes to slides the board to the core's", () => {
  const side = fc.integer({ min: 3, max: 16 });
  const rule = fc.constantFrom(1, 2, 4, 5, 6, 7, 9, 11, 12);
  fc.assert(
    fc.property(side, side, rule, fc.nat(), (height, width, rule, seed) => {
      const size = [height, width] as const;
      const before = createGame({ size, rule, seed, shuffles: 7, goal: striped(height, width) });
      const arrows = legalMoves(before);
      const { game, shifts } = describeMove(before, arrows[seed % arrows.length]!);
      const phases = toPhases(netShifts(shifts, size));
      expect(at({ board: before.board, phases, kind: "press" }, 1)).toEqual(sorted(piecesOf(game.board)));
    }),
  );
});

function striped(height: number, width: number) {
  return Array.from({ length: height }, (_, row) =>
    "ABC.DEFGHIJKLMNOPQRSTUVWXYZ1234567".slice(row, row + width),
  );
}
