import {
  type DealingOptions,
  describeLevel,
  ruleTable,
  type Seed,
  type Setup,
  type Shift,
  type Size,
  shuffleMoves,
} from "@puzzles/cogito-core";

/** A longer shuffle would be a blur, and slow to draw. */
const MAX_ANIMATED_PRESSES: number = 1500;

/** Lines sliding, from `board` on. The shifts of one phase run together, and the phases one after another. */
export interface Motion {
  board: readonly string[];
  phases: readonly (readonly Shift[])[];
  kind: "press" | "undo" | "shuffle";
  /** The arrow that is lit meanwhile. */
  pressed?: string;
}

/** A piece on its way: `x` and `y` count cells from 0, and need not be whole. */
export interface Piece {
  kind: string;
  x: number;
  y: number;
}

export function sizeOf({ goal }: Pick<Setup, "goal">): Size {
  return [goal.length, goal[0]!.length];
}

/** How the objective was shuffled into the board that those options dealt, unless that is too long to show. */
export function shuffleOf(options: DealingOptions & { seed: Seed }, setup: Setup): Motion | undefined {
  if (setup.level && describeLevel(setup.level).shuffles > MAX_ANIMATED_PRESSES) return undefined;
  const arrows = shuffleMoves(options);
  if (arrows.length > MAX_ANIMATED_PRESSES) return undefined;
  const table = ruleTable(setup.rule, sizeOf(setup));
  return { board: setup.goal, phases: arrows.flatMap((arrow) => toPhases(table[arrow]!)), kind: "shuffle" };
}

/** Parallel lines can slide at once; a line that crosses them has to wait. */
export function toPhases(shifts: readonly Shift[]): Shift[][] {
  const phases: Shift[][] = [];
  for (const shift of shifts) {
    const last = phases.at(-1);
    if (last?.[0]?.axis === shift.axis) last.push(shift);
    else phases.push([shift]);
  }
  return phases;
}

/** What the shifts come to: two of one line in a row add up, and those that cancel are left out. */
export function netShifts(shifts: readonly Shift[], [height, width]: Size): Shift[] {
  return toPhases(shifts).flatMap((phase) => {
    const { axis } = phase[0]!;
    const sums = new Map<number, number>();
    for (const { line, by } of phase) sums.set(line, (sums.get(line) ?? 0) + by);
    return [...sums]
      .map(([line, by]) => ({ axis, line, by: by % (axis === "row" ? width : height) }))
      .filter(({ by }) => by !== 0);
  });
}

export function piecesOf(board: readonly string[]): Piece[] {
  return board.flatMap((cells, y) => [...cells].flatMap((kind, x) => (kind === "." ? [] : { kind, x, y })));
}

function ease(part: number): number {
  return part * part * (3 - 2 * part);
}

/** How many phases have run at that moment. A shuffle starts slowly, races, and settles. */
export function phasesRun({ phases, kind }: Motion, progress: number): number {
  if (kind === "shuffle") return phases.length * ease(ease(progress));
  return phases.length * (kind === "undo" ? 1 - progress : progress);
}

/** Where the pieces are after `run` phases. One that is wrapping around shows at both ends of its line. */
export function placePieces({ board, phases }: Motion, run: number): Piece[] {
  const [height, width] = sizeOf({ goal: board });
  const pieces = piecesOf(board);
  phases.slice(0, Math.ceil(run)).forEach((shifts, index) => {
    const part = ease(Math.min(1, run - index));
    for (const { axis, line, by } of shifts) {
      const [along, across] = axis === "row" ? (["x", "y"] as const) : (["y", "x"] as const);
      const length = axis === "row" ? width : height;
      for (const piece of pieces) {
        if (piece[across] === line - 1)
          piece[along] = (piece[along] + ((by * part) % length) + length) % length;
      }
    }
  });
  return pieces.flatMap((piece) => {
    if (piece.x > width - 1) return [piece, { ...piece, x: piece.x - width }];
    return piece.y > height - 1 ? [piece, { ...piece, y: piece.y - height }] : [piece];
  });
}

export function durationOf({ phases, kind }: Motion): number {
  return kind === "shuffle"
    ? Math.min(2800, 500 + 45 * phases.length)
    : Math.min(900, 60 + 150 * phases.length);
}
