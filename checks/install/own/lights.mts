import { definePuzzle } from "@puzzles/kit";

function press(rows: boolean[][], row: number, column: number): boolean[][] {
  return rows.map((cells, r) => cells.map((lit, c) => lit !== Math.abs(r - row) + Math.abs(c - column) <= 1));
}

export default definePuzzle({
  name: "lights",
  settings: { side: { type: "integer", min: 2, max: 9, default: 3, label: "Side" } },
  deal({ side }, random) {
    let rows = Array.from({ length: side }, () => new Array<boolean>(side).fill(false));
    for (let count = 2 + random(side); count > 0; count--) rows = press(rows, random(side), random(side));
    return rows;
  },
  moves: (rows) => rows.flatMap((cells, row) => cells.map((_, column) => `${row},${column}`)),
  play: (rows, move) => press(rows, Number(move[0]), Number(move[2])),
  isWon: (rows) => !rows.flat().includes(true),
  heuristics: { lit: { admissible: true, estimate: (rows) => rows.flat().filter(Boolean).length / 5 } },
  draw: (rows) => rows.map((cells) => cells.map((lit) => (lit ? "#" : ".")).join("")),
});
