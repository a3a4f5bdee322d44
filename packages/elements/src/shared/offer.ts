import type { PlayedGame, Snapshot } from "@puzzles/kit/session";

type Played = Snapshot<PlayedGame>["replaced"][number];

function lineOf({ moves, undone }: Played): string {
  return [...moves, ...undone].map((move) => `${move} `).join("");
}

export function isSameBoard(one: Played, other: Played): boolean {
  return `${one.game.setup.board}` === `${other.game.setup.board}`;
}

/** Which of the replaced games to offer back: the latest with a move that the current game lacks. Otherwise -1. */
export function offerOf(snapshot: Snapshot<PlayedGame>): number {
  return snapshot.replaced.findIndex(
    (earlier) => !(isSameBoard(earlier, snapshot) ? lineOf(snapshot) : "").startsWith(lineOf(earlier)),
  );
}
