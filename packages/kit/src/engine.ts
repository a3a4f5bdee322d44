/** What the shared plumbing knows of any game. */
export interface AnyGame {
  readonly setup: object;
  readonly moveCount: number;
}

/** What a core supplies to get a history and saves. */
export interface Engine<G extends AnyGame> {
  /** Marks the game's saves. */
  readonly name: string;
  /** The keys of its setup. A save holds no others. */
  readonly setupKeys: readonly string[];
  play(game: G, move: string): G;
  /** Validates the setup too. */
  replay(setup: object, moves: readonly string[]): G;
  /** The usual spelling of a valid move. */
  spell(move: string): string;
  /** Plays several moves, where that is quicker than one by one. */
  playAll?(game: G, moves: readonly string[]): G;
  /** The oldest format version that can hold a setup. Default: `1`. */
  saveVersionOf?(setup: G["setup"]): number;
}
