import type { Game } from "./game.js";

/** What the demo shows of a game before it is loaded. */
interface Listing {
  title: string;
  blurb: string;
  /** The menu's picture: rows of symbols, where `.` is empty. */
  art: readonly string[];
  /** Whether neighbours of one colour run together in that picture. */
  joined: boolean;
  /** The colours of the commonest symbols, for small pictures of boards. */
  colors: Readonly<Record<string, string>>;
  load(): Promise<{ game: Game }>;
}

/** Every game of the demo. The rest of each is loaded when a page needs it. */
export const GAMES: Readonly<Record<string, Listing>> = {
  colorfill: {
    title: "Color Fill",
    blurb:
      "Flood the board with one colour before the moves run out. Leap like a knight, and set off jokers.",
    art: [
      "YYYYYYBBGRRBG",
      "YYYYYGGBRRYBB",
      "YYYRYYGRBGGRY",
      "YYBRRYBBBGYRR",
      "YGBBGYRGYBBGB",
      "RGGYBRRGGRYGB",
    ],
    joined: true,
    colors: { Y: "#ffd84d", B: "#3274e8", G: "#3ccf9e", R: "#dd3b4b", O: "#ff9440", P: "#c5a3ff" },
    load: () => import("./colorfill.js"),
  },
  cogito: {
    title: "Cogito",
    blurb:
      "Slide the lines to restore the picture. Each level changes what the arrows do, and does not tell you.",
    art: [
      "....A.A.A....",
      "....AABAA....",
      "......ABBBA..",
      ".....AAA.....",
      "...CC.C.CC...",
      "....CCCCC....",
    ],
    joined: false,
    colors: { "#": "#ffc933", A: "#f2555f", B: "#ffe9a8", C: "#3ccf9e", D: "#6c8cff" },
    load: () => import("./cogito.js"),
  },
};

export async function loadGame(name: string): Promise<Game> {
  return (await GAMES[name]!.load()).game;
}

export function colorOf(game: string, symbol: string): string {
  // The golden angle keeps neighbouring letters far apart in hue.
  return GAMES[game]!.colors[symbol] ?? `oklch(0.78 0.14 ${(symbol.charCodeAt(0) * 137.5) % 360})`;
}
