/** A pin's place on a lock's face. */
export type Pin = readonly [row: number, column: number];

/** How one pin looks. */
export interface Look {
  readonly fill: string;
  readonly label?: string;
  readonly ringed: boolean;
}

/** A puzzle, dressed as a square lock of pins. */
export interface Lock {
  readonly side: number;
  isOpen(): boolean;
  instructions(): string;
  look(pin: Pin): Look;
  /** The pointer went down on one pin and came up on another, or on the same one. */
  drag(from: Pin, to: Pin): void;
  /** Makes the solver's next move. */
  pick(): Promise<void>;
}
