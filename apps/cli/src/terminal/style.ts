import picocolors from "picocolors";

/** Whether a stream is a terminal that wants colour and cursor movement. */
export function isFancy(stream: { readonly isTTY?: boolean }): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Ways to mark up standard output, which do nothing where colour is off. */
export const style = picocolors.createColors(isFancy(process.stdout));

/** Indexes into the terminal's 256 colours, all light enough to carry black letters. */
const BY_LETTER: Readonly<Record<string, number>> = {
  Y: 220,
  B: 75,
  G: 77,
  R: 203,
  O: 208,
  P: 141,
  C: 87,
  M: 207,
  W: 255,
  K: 245,
  N: 137,
  "#": 214,
};
const OTHERS: readonly number[] = [
  203, 220, 77, 75, 208, 141, 87, 207, 255, 37, 154, 218, 137, 250, 111, 229, 168, 108, 180, 159, 99, 142,
  224, 43, 175, 67, 193, 131, 189, 172, 121, 103, 216, 71, 153, 245, 45, 211, 118, 178, 147, 210, 84, 171,
  186, 39, 166, 157, 213, 106, 117, 223, 135, 48, 174, 148, 69, 227, 205, 73, 183, 209, 151, 139,
];

/** A colour of its own for each symbol. */
export function colorsOf(symbols: readonly string[]): Map<string, number | undefined> {
  const named = symbols.map((symbol) => BY_LETTER[symbol]);
  const spare = OTHERS.filter((color) => !named.includes(color));
  return new Map(symbols.map((symbol) => [symbol, BY_LETTER[symbol] ?? spare.shift()]));
}

/** Puts text on a colour, by default grey. */
export function tile(text: string, color: number = 250): string {
  return style.isColorSupported ? `\x1b[38;5;16;48;5;${color}m${text}\x1b[39;49m` : text;
}
