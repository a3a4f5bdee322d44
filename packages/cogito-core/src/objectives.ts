import { createRandom, toRows } from "@puzzles/kit/internal";
import { EMPTY } from "./board.js";
import { LEVEL_SIDE } from "./size.js";

/** A picture to restore. */
export interface Objective {
  readonly name: string;
  readonly goal: readonly string[];
}

// Each has more arrangements of its pieces than the one before. Seeds rest on these pictures.
// biome-ignore format: pictures
const DESIGNED: readonly Objective[] = [
  { name: "Block", goal: [
    ".........",
    ".........",
    ".........",
    "...###...",
    "...###...",
    "...###...",
    ".........",
    ".........",
    ".........",
  ] },
  { name: "Compass", goal: [
    ".........",
    "....#....",
    "....#....",
    "....#....",
    ".#######.",
    "....#....",
    "....#....",
    "....#....",
    ".........",
  ] },
  { name: "Ring", goal: [
    ".........",
    "...###...",
    "..#...#..",
    ".#.....#.",
    ".#..#..#.",
    ".#.....#.",
    "..#...#..",
    "...###...",
    ".........",
  ] },
  { name: "Heart", goal: [
    ".........",
    ".........",
    "..##.##..",
    ".#######.",
    ".#######.",
    "..#####..",
    "...###...",
    "....#....",
    ".........",
  ] },
  { name: "Gem", goal: [
    ".........",
    "....A....",
    "...ABA...",
    "..ABBBA..",
    ".ABB.BBA.",
    "..ABBBA..",
    "...ABA...",
    "....A....",
    ".........",
  ] },
  { name: "Sailboat", goal: [
    "....A....",
    "....AA...",
    "...AAAA..",
    "..AAAAAA.",
    "....A....",
    "BBBBBBBBB",
    ".BBBBBBB.",
    "..BBBBB..",
    ".........",
  ] },
  { name: "Mushroom", goal: [
    "...AAA...",
    ".AABAAAA.",
    "AAAAAABAA",
    "ABAABAAAA",
    "AAAAAAAAA",
    "...BBB...",
    "...BBB...",
    "...BBB...",
    "..BBBBB..",
  ] },
  { name: "Tulip", goal: [
    "..A.A.A..",
    "..AAAAA..",
    "..AABAA..",
    "..ABBBA..",
    "...AAA...",
    "CC..C..CC",
    ".CC.C.CC.",
    "..CCCCC..",
    "....C....",
  ] },
  { name: "House", goal: [
    "....A....",
    "...AAA.C.",
    "..AAAAAC.",
    ".AAAAAAA.",
    "AAAAAAAAA",
    ".BBBBBBB.",
    ".BCCBBCB.",
    ".BCCBBCB.",
    ".BBBBBCB.",
  ] },
  { name: "Butterfly", goal: [
    "AA.D.D.AA",
    "ABA.D.ABA",
    "ABBADABBA",
    ".ABBDBBA.",
    "..AADAA..",
    "..CCDCC..",
    ".CBCDCBC.",
    ".CCC.CCC.",
    "..C...C..",
  ] },
  { name: "Pinwheel", goal: [
    "AA...BBBB",
    "AAA.BBBB.",
    "AAAABBB..",
    "AAAABB...",
    ".AAA.CCC.",
    "...DDCCCC",
    "..DDDCCCC",
    ".DDDD.CCC",
    "DDDD...CC",
  ] },
  { name: "Mosaic", goal: [
    "DDC.A.CDD",
    "DC.ABA.CD",
    "C.ABBBA.C",
    ".ABCDCBA.",
    "ABBD.DBBA",
    ".ABCDCBA.",
    "C.ABBBA.C",
    "DC.ABA.CD",
    "DDC.A.CDD",
  ] },
];

const TILES: string = `${EMPTY}ABCD`;
const LAST: number = LEVEL_SIDE - 1;

/** Objective `number`, from 1: twelve designed ones, then generated ones without end. */
export function objective(number: number): Objective {
  const { name, goal } = DESIGNED[number - 1] ?? generate(number);
  return { name, goal: [...goal] };
}

// Symmetry is what makes random pieces look like a pattern: odd numbers are mirrored, even ones turn.
function generate(number: number): Objective {
  const random = createRandom(`objective ${number}`);
  for (;;) {
    const cells: string[] = [];
    for (let index = 0; index < LEVEL_SIDE * LEVEL_SIDE; index++) {
      const twin = firstTwin(Math.floor(index / LEVEL_SIDE), index % LEVEL_SIDE, number % 2 === 1);
      cells.push(cells[twin] ?? TILES[random.below(TILES.length)]!);
    }
    const isDense = [...TILES].every(
      (tile: string): boolean => cells.filter((cell) => cell === tile).length >= 12,
    );
    if (isDense)
      return { name: `Pattern ${number - DESIGNED.length}`, goal: toRows(cells.join(""), LEVEL_SIDE) };
  }
}

/** The first cell, in reading order, that the symmetry makes equal to this one. */
function firstTwin(row: number, column: number, mirrored: boolean): number {
  if (mirrored) return Math.min(row, LAST - row) * LEVEL_SIDE + Math.min(column, LAST - column);
  const own = row * LEVEL_SIDE + column;
  const turned = column * LEVEL_SIDE + LAST - row;
  const last = LEVEL_SIDE * LEVEL_SIDE - 1;
  return Math.min(own, turned, last - own, last - turned);
}
