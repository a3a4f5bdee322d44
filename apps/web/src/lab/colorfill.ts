import { type Setup, shapes } from "@puzzles/colorfill-core";
import { efforts, heuristics, methods } from "@puzzles/colorfill-core/solver";
import type { Choice, ChoiceField } from "../fields.js";
import type { Params } from "../params.js";
import type { Workshop } from "./workshop.js";

const MODES: readonly (readonly [string, string])[] = [
  ["orthogonal", "Side moves"],
  ["knight", "Knight moves"],
  ["both", "Both modes"],
];
const ALLOWED: ChoiceField = {
  name: "allowedModes",
  label: "Allowed modes",
  choices: [["", "Any"], ...MODES],
};
const ALLOWANCES: readonly Choice[] = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["perfect", "Perfect"],
  ...[90, 75, 50, 25].map((percent): Choice => [String(percent / 100), `${percent}% win rate`]),
];
const SIZES: readonly string[] = ["6x6", "10x10", "20x10", "14x14", "18x18", "24x24", "50x50", "100x100"];

function allowanceFor(choice: string | undefined): Params {
  return Number(choice) >= 0 ? { winRate: choice } : { difficulty: choice };
}

function shapeOf({ board }: Setup): string {
  const rows = board.map((row) => row.replace(/[^.]/g, "#")).join("/");
  if (!rows.includes(".")) return "";
  return Object.entries(shapes).find(([, { shape }]) => shape.join("/") === rows)?.[0] ?? rows;
}

export const workshop: Workshop<Setup> = {
  methods,
  efforts,
  heuristics,
  modesOf: ({ allowedModes }) =>
    allowedModes === "both"
      ? [...MODES].reverse()
      : MODES.filter(([mode]) => mode === (allowedModes ?? mode)),
  initial: { size: "10x10", colors: "5", jokers: "0", allowance: "normal" },
  dealingFields: ({ shape, outline }) => [
    {
      name: "shape",
      label: "Shape",
      choices: [
        ["", "Rectangle"],
        ...Object.keys(shapes).map((name): Choice => [name, name[0]!.toUpperCase() + name.slice(1)]),
        ...(outline ? [[outline, "Its own"] as const] : []),
      ],
    },
    ...(shape ? [] : [{ name: "size", label: "Size", choices: SIZES }]),
    { name: "colors", label: "Colours", choices: ["3", "4", "5", "6", "8", "10"] },
    { name: "jokers", label: "Jokers", choices: ["0", "3", "8", "15"] },
    ALLOWED,
    { name: "targetPar", label: "Target par", max: 999, placeholder: "Any" },
    { name: "allowance", label: "Allowance", choices: ALLOWANCES },
  ],
  choicesOf(setup, { targetPar = "", winRate, difficulty = "normal" }) {
    const { board, colors, jokers, start, allowedModes = "" } = setup;
    const shape = shapeOf(setup);
    return {
      shape,
      ...(shape.includes(".") && { outline: shape, start: start.join() }),
      size: `${board.length}x${board[0]!.length}`,
      colors: String(colors.length),
      jokers: String(jokers.length),
      allowedModes,
      targetPar,
      allowance: winRate ?? difficulty,
    };
  },
  settingsFor: ({ shape, outline, start, size, allowance, ...others }) => ({
    ...(shape ? { shape, start: shape === outline ? start : undefined } : { size }),
    ...others,
    ...allowanceFor(allowance),
  }),
  unlimited: { allowance: null },
  example: "R R B Y\nG R . B\nB B Y G",
  readingFields: [
    ALLOWED,
    { name: "allowance", label: "Allowance", choices: [["", "No limit"], ...ALLOWANCES] },
  ],
  readingSettings: ({ allowedModes, allowance }) => ({
    setup: { allowedModes },
    link: allowance ? allowanceFor(allowance) : {},
  }),
};
