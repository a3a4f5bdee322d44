/** Every game of the demo. The rest of each is loaded when a page needs it. */
export const GAMES = {
  colorfill: {
    title: "Color Fill",
    load: () => import("./colorfill.js"),
    loadWorkshop: () => import("../lab/colorfill.js"),
  },
  cogito: {
    title: "Cogito",
    load: () => import("./cogito.js"),
    loadWorkshop: () => import("../lab/cogito.js"),
  },
} as const;

export type GameName = keyof typeof GAMES;

export function isGameName(name: string | undefined): name is GameName {
  return Object.hasOwn(GAMES, name ?? "");
}
