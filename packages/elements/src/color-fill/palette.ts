/** How one colour of a game is shown. */
export interface Swatch {
  /** Its letter or digit. */
  color: string;
  /** Its default look. */
  hex: string;
  /** Its symbol, in a box of 24 by 24. Without one, the letter serves. */
  shape?: string;
}

/** Letters that name a colour. The first six also differ in lightness, for colour-blind players. */
// biome-ignore format: a table
const NAMED: Readonly<Record<string, string>> = {
  Y: "#ffd84d", B: "#3274e8", G: "#3ccf9e", R: "#dd3b4b", O: "#ff9440", P: "#c5a3ff",
  C: "#8aeaff", M: "#c2299f", W: "#f1eee8", T: "#12808a", L: "#9ed61f", N: "#2b3f96",
  V: "#7a3be0", K: "#45434d",
};

/** Taken in order by the other letters and digits, once the named looks that are free have run out. */
// biome-ignore format: a table
const SPARE: readonly string[] = [
  "#8a5528", "#ff9dc0", "#1f7a2e", "#8f93a3", "#7d1730", "#c9b383", "#7b7c12", "#ff5cf0", "#35b4f5", "#d4ffb0",
  "#5b2268", "#ff8272", "#00e85a", "#b87a92", "#c99700", "#1b1bff", "#b84a00", "#6f9e78", "#ffff00", "#8c7fe0",
  "#00ffe1", "#1f4a2c",
  // For the 28 further colours of a board that is brought: each as far in OKLab as can be from all before it.
  "#775588", "#00aa00", "#cc00ff", "#ff3399", "#880099", "#aa2255", "#5500bb", "#0000bb", "#99bbcc", "#99ff00",
  "#ddccff", "#aaddaa", "#0066aa", "#bb66ff", "#bb7744", "#9955bb", "#556655", "#ff5500", "#ee00cc", "#88aa22",
  "#6677aa", "#3399bb", "#aa00cc", "#aa5577", "#cc77cc", "#77ff99", "#eeccaa", "#664400",
];

const SHAPES: readonly string[] = [
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z",
  "M4 4h16v16H4Z",
  "m12 2 11 19H1Z",
  "m12 1 10 11-10 11L2 12Z",
  "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5Z",
  "m12 1 3.3 7.3 7.9.8-5.9 5.3 1.7 7.8-7-4-7 4 1.7-7.8L.8 9.1l7.9-.8Z",
  "M2 5h20v5H2Zm0 9h20v5H2Z",
  "M12 22 3.3 13A5.8 5.8 0 0 1 12 5.5a5.8 5.8 0 0 1 8.7 7.5Z",
  "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22Zm0 5a6 6 0 1 1 0 12 6 6 0 0 1 0-12Z",
  "M2 2h20l-7 10 7 10H2l7-10Z",
];

/** Gives each colour of a palette a look and a symbol of its own. */
export function swatchesOf(colors: string): Swatch[] {
  const free = Object.keys(NAMED).filter((letter) => !colors.includes(letter));
  const unused = [...free.map((letter) => NAMED[letter]!), ...SPARE];
  return [...colors].map((color, index) => ({
    color,
    hex: NAMED[color] ?? unused.shift()!,
    shape: colors.length <= SHAPES.length ? SHAPES[index] : undefined,
  }));
}
