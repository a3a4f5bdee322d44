import { ruleTable, type Shift } from "../src/index.js";

const CELL = 16;
const MARGIN = 22;
const FAR = MARGIN + 9 * CELL;
const SIZE = FAR + MARGIN;
const TINTS = ["#f4b642", "#6cb8ee"];
const TURNS = { R: 0, D: 90, L: 180, U: 270 };

const middle = (line: number) => MARGIN + (line - 0.5) * CELL;

/** A button on the border, on the side that it points to. */
function button(arrow: string, pressed: boolean) {
  const along = middle(Number(arrow[1]));
  const across = "LU".includes(arrow[0]) ? MARGIN / 2 : FAR + MARGIN / 2;
  const [x, y] = "RL".includes(arrow[0]) ? [across, along] : [along, across];
  const place = `translate(${x} ${y}) rotate(${TURNS[arrow[0]]}) scale(${pressed ? 1.6 : 1})`;
  return `<path d="M-4-4.5 4 0-4 4.5z" transform="${place}" fill="${pressed ? "#c8321e" : "#a3a9b5"}"/>`;
}

/** A tinted line, with a chevron for each cell that it slides. */
function band({ axis, line, by }: Shift, order: number) {
  const turn = TURNS[axis === "row" ? (by > 0 ? "R" : "L") : by > 0 ? "D" : "U"];
  const [x, y] = axis === "row" ? [SIZE / 2, middle(line)] : [middle(line), SIZE / 2];
  const chevrons = [-3, 0, 3].flatMap((cell) =>
    Array.from({ length: Math.abs(by) }, (_, i) => `M${cell * CELL + 5 * i - 2.5 * Math.abs(by)}-4l4 4-4 4`),
  );
  return `<g transform="translate(${x} ${y}) rotate(${turn})"><rect x="${-4.5 * CELL}" y="${-CELL / 2}" width="${9 * CELL}" height="${CELL}" fill="${TINTS[order]}" opacity=".85"/><path d="${chevrons.join("")}" fill="none" stroke="#20242c" stroke-width="1.8"/></g>`;
}

/** An SVG of a rule's arrows, and of what one of them shifts. */
export function drawRule(rule: number, pressed: string) {
  const table = ruleTable(rule);
  const lines = Array.from({ length: 10 }, (_, i) => MARGIN + i * CELL);
  const grid = lines.map((at) => `M${MARGIN} ${at}H${FAR}M${at} ${MARGIN}V${FAR}`).join("");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}">`,
    `<title>Rule ${rule}: what ${pressed} shifts</title>`,
    `<rect width="${SIZE}" height="${SIZE}" rx="10" fill="#fbfaf7"/>`,
    ...table[pressed].map(band),
    `<path d="${grid}" fill="none" stroke="#20242c" opacity=".25"/>`,
    ...Object.keys(table).map((arrow) => button(arrow, arrow === pressed)),
    "</svg>\n",
  ].join("\n");
}
