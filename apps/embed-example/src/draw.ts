import { type Change, flood, type Game, legalMoves } from "@puzzles/colorfill-core";

const METALS: Readonly<Record<string, readonly [name: string, fill: string]>> = {
  G: ["Gold", "#e0b64f"],
  S: ["Silver", "#c9d2dc"],
  C: ["Copper", "#d0764b"],
  J: ["Jade", "#52b394"],
  A: ["Amethyst", "#a98be0"],
  R: ["Rose", "#f08fb0"],
};

/** A bead for each cell, with a ring on those that the next move will change. Those just `gained` pop, in a wave. */
export function drawBeads(svg: SVGElement, game: Game, gained: readonly Change[]): void {
  const delays = new Map(gained.map(({ cell, step }) => [`${cell}`, step - gained[0]!.step]));
  const ringed = new Set(flood(game).map(String));
  const beads = game.board.flatMap((cells: string, row: number): string[] =>
    [...cells].map((metal: string, column: number): string => {
      if (metal === ".") return "";
      const ring = ringed.has(`${row},${column}`) ? "ringed" : "";
      const delay = delays.get(`${row},${column}`);
      const look =
        delay === undefined ? `class="${ring}"` : `class="${ring} gained" style="--step: ${delay}"`;
      const bead = `<circle ${look} r="4.3" fill="${METALS[metal]![1]}"/><text>${metal}</text>`;
      return `<g data-move="${metal}" transform="translate(${column * 10} ${row * 10})">${bead}</g>`;
    }),
  );
  svg.setAttribute("viewBox", `-5 -5 ${game.board[0]!.length * 10} ${game.board.length * 10}`);
  svg.innerHTML = beads.join("");
}

/** A button for each metal. They are made once for a palette, so that the focus stays on them. */
export function drawMetals(tray: HTMLElement, game: Game, hinted: string | null | undefined): void {
  const { colors } = game.setup;
  if (tray.dataset.colors !== colors) {
    const button = (metal: string): string =>
      `<button data-move="${metal}" style="background: ${METALS[metal]![1]}">${METALS[metal]![0]}</button>`;
    tray.innerHTML = [...colors].map(button).join("");
    tray.dataset.colors = colors;
  }
  for (const button of tray.querySelectorAll("button")) {
    button.ariaDisabled = String(!legalMoves(game).includes(button.dataset.move!));
    button.classList.toggle("hinted", button.dataset.move === hinted);
  }
}

export function nameOf(metal: string): string {
  return METALS[metal]![0];
}
