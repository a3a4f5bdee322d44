import type { PlayedGame, Snapshot } from "@puzzles/kit/session";

type Played = Snapshot<PlayedGame>["replaced"][number];

function lineOf({ moves, undone }: Played): string {
  return [...moves, ...undone].map((move) => `${move} `).join("");
}

/** Which of the replaced games to offer back: the latest with a move that the current game lacks. Otherwise -1. */
export function offerOf(snapshot: Snapshot<PlayedGame>): number {
  return snapshot.replaced.findIndex((earlier) => {
    const isSameBoard = `${earlier.game.setup.board}` === `${snapshot.game.setup.board}`;
    return !(isSameBoard ? lineOf(snapshot) : "").startsWith(lineOf(earlier));
  });
}
