import type { BoardKeys, Comparison, Conflict, GroupKeys, Row, Summary } from "./types.js";

/** A row, with what sorts it into the summary. */
export interface FinishedRun {
  readonly row: Row;
  readonly group: GroupKeys;
  readonly board: BoardKeys;
  /** The place of its method and heuristic in the experiment. */
  readonly strategy: number;
  /** What the puzzle says of the board under the experiment's options, and under this run's. */
  readonly boardFacts: object;
  readonly facts: object;
}

const FIGURES = ["status", "length", "optimal", "expanded", "generated", "peakStored", "ms"] as const;

/** The keys that a row, a line of the summary or a conflict has for itself. */
// biome-ignore format: a list of words
export const RESERVED_KEYS: readonly string[] = [
  ...FIGURES, "method", "heuristic", "index", "id", "file", "moves", "reason", "reasonCode",
  "boards", "solved", "proved", "partial", "proofs", "solution", "message",
];

/** The result of these runs. */
export function toComparison(runs: readonly FinishedRun[], complete: boolean): Comparison {
  const rows = runs.map(({ row }) => row);
  const keysOf = (part: "facts" | "group"): string[] => [
    ...new Set(runs.flatMap((run) => Object.keys(run[part]))),
  ];
  const ifUsed = (...keys: string[]): string[] => keys.filter((key) => rows.some((row) => key in row));
  const groupKeys = keysOf("group");
  const names = ["method", "heuristic", ...keysOf("facts"), ...groupKeys, "index", ...ifUsed("id", "seed")];
  const columns = [...new Set([...names, ...FIGURES, ...ifUsed("reason")])];

  const conflicts = groupBy(runs, ({ board, facts }) => [board.index, facts]).flatMap(conflictsOf);
  const disproved = new Set(conflicts.flatMap(({ proofs }) => proofs));
  const summary = groupBy(runs, ({ group, boardFacts }) => [group, boardFacts]).flatMap((ofGroup) => {
    const boardCount = new Set(ofGroup.map(({ board }) => board.index)).size;
    return groupBy(ofGroup, ({ strategy }) => strategy).map((line) => summarize(line, boardCount, disproved));
  });
  return { rows, columns, groupKeys, summary, conflicts, complete };
}

function summarize(runs: readonly FinishedRun[], boardCount: number, disproved: ReadonlySet<Row>): Summary {
  const { row, facts, group } = runs[0]!;
  const rows = runs.map((run) => run.row);
  const solved = rows.filter(({ status }) => status === "solved");
  // A method's default heuristic can differ from board to board.
  const heuristics = new Set(rows.flatMap(({ heuristic }) => heuristic ?? []));
  return {
    method: row.method,
    heuristic: [...heuristics].join(" or ") || null,
    ...facts,
    ...group,
    boards: runs.length,
    solved: solved.length,
    proved: solved.filter((each) => each.optimal && !disproved.has(each)).length,
    partial: solved.length < boardCount,
    length: mean(solved.map(({ length }) => length!)),
    expanded: mean(solved.map(({ expanded }) => expanded)),
    generated: mean(solved.map(({ generated }) => generated)),
    peakStored: mean(solved.map(({ peakStored }) => peakStored)),
    ms: median(solved.map(({ ms }) => ms)),
  };
}

/** Checks the proofs of one board against its shortest solution. */
function conflictsOf(runs: readonly FinishedRun[]): Conflict[] {
  const rows = runs.map(({ row }) => row);
  const [solution] = rows.filter(({ moves }) => moves).sort((a, b) => a.length! - b.length!);
  if (!solution) return [];
  const falseClaim = ({ status, optimal, length, reasonCode }: Row): string | undefined => {
    if (status === "unsolvable") return "there is no solution";
    if (reasonCode === "overestimate") return `more than ${length} moves are needed`;
    return optimal && length! > solution.length! ? `${length} moves are the fewest` : undefined;
  };
  const proofs = rows.filter(falseClaim);
  if (proofs.length === 0) return [];

  const name = ({ method, heuristic }: Row): string => (heuristic ? `${method} with ${heuristic}` : method);
  const claims = proofs.map((row) => `${name(row)} claims that ${falseClaim(row)}`);
  const solver = proofs.length === 1 && proofs[0] === solution ? "itself" : name(solution);
  const message = `${claims.join(", and ")}, but ${solver} solved it in ${solution.length}`;
  return [{ ...runs[0]!.board, proofs, solution, message }];
}

function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value) / values.length;
}

function median(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const half = sorted.length / 2;
  return mean(sorted.slice(Math.ceil(half) - 1, Math.floor(half) + 1));
}

/** The groups come in the order of their first runs. */
function groupBy(runs: readonly FinishedRun[], keyOf: (run: FinishedRun) => unknown): FinishedRun[][] {
  const groups = new Map<string, FinishedRun[]>();
  for (const run of runs) {
    const key = JSON.stringify(keyOf(run));
    if (!groups.get(key)?.push(run)) groups.set(key, [run]);
  }
  return [...groups.values()];
}
