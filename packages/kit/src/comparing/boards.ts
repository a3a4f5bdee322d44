import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import {
  assertExclusive,
  checkField,
  checkObject,
  conflictError,
  type Options,
  wholeNumber,
} from "../fields.js";
import { checkSeed } from "../random.js";
import { seriesSeed } from "../settings/table.js";
import { RESERVED_KEYS } from "./summary.js";
import type { BoardKeys, ComparablePuzzle, Experiment, GivenBoard, GroupKeys } from "./types.js";

/** A board of an experiment: a game that was given, or the options that deal it when its turn comes. */
export interface Board<G> {
  readonly group: GroupKeys;
  readonly keys: BoardKeys;
  readonly placeInSeries: number;
  readonly dealing?: Options;
  /** Held only while it is needed, since there may be a million. */
  game?: G | Promise<G>;
}

/** The options of an experiment that say which boards to deal. */
export const DEALING_OPTIONS: readonly string[] = ["dealing", "vary", "sizes", "count", "seed"];

const MAX_COUNT: number = 100_000;
const MAX_BOARDS: number = 1_000_000;

/** The boards, group by group. */
export function boardsOf<G>(puzzle: ComparablePuzzle<G>, experiment: Experiment<G>): Board<G>[] {
  if (experiment.games === undefined) return dealtBoards(puzzle, experiment);
  assertExclusive("games", { ...experiment }, DEALING_OPTIONS);
  return checkList("games", experiment.games).map((given, index): Board<G> => {
    if (Object(given).error) throw Object(given).error;
    const { game, id, file } = ("game" in Object(given) ? given : { game: given }) as GivenBoard<G>;
    const group = file === undefined ? {} : { file };
    return { game, group, placeInSeries: index, keys: { ...group, index, ...(id !== undefined && { id }) } };
  });
}

function dealtBoards<G>(puzzle: ComparablePuzzle<G>, experiment: Experiment<G>): Board<G>[] {
  const { count = 10, dealing = {} } = experiment;
  checkField("count", count, wholeNumber(1, MAX_COUNT), "a whole number from 1 to 100,000");
  const varied = variedSettings(experiment);
  const total = [...varied.values()].reduce((product, { length }) => product * length, count);
  if (total > MAX_BOARDS) {
    const message = `an experiment can have at most 1,000,000 boards, and this one has ${total}`;
    throw new PuzzleError("too-many-boards", { total }, message);
  }

  let combinations: Options[] = [{}];
  for (const [name, values] of varied) {
    combinations = combinations.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
  }
  return combinations.flatMap((values, groupIndex): Board<G>[] => {
    const group = Object.fromEntries(Object.entries(values).map(([name, value]) => [keyOf(name), value]));
    const size = (values.size ?? experiment.sizes?.[0]) as [number, number] | undefined;
    const shared = checkObject("dealing", typeof dealing === "function" ? dealing(size) : dealing);
    const given: Options = { ...shared, ...(size !== undefined && { size }), ...values };
    const settings = puzzle.resolveSettings?.(given) ?? given;
    const first = checkSeed(values.seed ?? experiment.seed ?? settings.seed ?? 1);
    return Array.from({ length: count }, (_, place): Board<G> => {
      const seed = seriesSeed(first, place);
      const keys = { ...group, index: groupIndex * count + place, seed };
      return { dealing: { ...settings, seed }, group, placeInSeries: place, keys };
    });
  });
}

/** The distinct values of each setting that varies. A single one of `sizes` makes no groups. */
function variedSettings<G>(experiment: Experiment<G>): Map<string, unknown[]> {
  const vary = checkObject("vary", experiment.vary ?? {});
  const sizes = distinct(checkList("sizes", experiment.sizes));
  if (sizes.length > 0 && vary.size !== undefined) throw conflictError("sizes", "vary.size");
  const varied = new Map<string, unknown[]>(sizes.length > 1 ? [["size", sizes]] : []);
  for (const [name, values] of Object.entries(vary)) {
    const schema = v.pipe(v.array(v.unknown()), v.nonEmpty());
    varied.set(
      name,
      distinct(checkField("vary", values, schema, `a list of one or more values for ${name}`)),
    );
  }
  return varied;
}

/** A user's puzzle may well have a setting called `length`. */
function keyOf(setting: string): string {
  return RESERVED_KEYS.includes(setting) ? `dealing.${setting}` : setting;
}

function distinct(values: readonly unknown[]): unknown[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

/** Returns a list, which is empty if the option is absent. */
export function checkList<T>(option: string, value: readonly T[] | undefined): readonly T[] {
  return checkField(option, value ?? [], v.custom<T[]>(Array.isArray), "a list");
}
