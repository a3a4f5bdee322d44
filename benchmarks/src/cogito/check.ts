import { replay, type Setup } from "@puzzles/cogito-core";

/** A solver's result, or a line of the command's output. */
export interface Answer {
  readonly status: string;
  readonly moves?: readonly string[];
}

/** Replays an answer on the engine. Gives its length, or throws if it does not win. */
export function checkWins(setup: Setup, { status, moves }: Answer, name: string): number {
  if (!moves || replay(setup, moves).status !== "won") throw new Error(`${name}: no win (${status})`);
  return moves.length;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
