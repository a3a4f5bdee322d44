import * as v from "valibot";
import { PuzzleError } from "../errors.js";
import { checkField, checkObject, type Options, omit, refuseBeside, wholeNumber } from "../fields.js";
import { checkSeed } from "../random.js";
import { seriesSeed } from "../settings/table.js";
import { RESERVED_KEYS } from "./summary.js";
import type { BoardKeys, ComparablePuzzle, Experiment, GivenBoard, GroupKeys } from "./types.js";

/** A board of an experiment: a game that was given, or the options that deal it when its turn comes. */
export type Board<G> = {
  readonly group: GroupKeys;
  readonly keys: BoardKeys;
  readonly placeInSeries: number;
} & ({ readonly game: G; readonly dealing?: undefined } | { readonly dealing: Options });

const MAX_COUNT: number = 100_000;
const MAX_BOARDS: number = 1_000_000;

/** The boards, group by group. */
export function boardsOf<G>(puzzle: ComparablePuzzle<G>, experiment: Experiment<G>): Board<G>[] {
  if (experiment.games === undefined) return dealtBoards(puzzle, experiment);
  const dealingOptions = ["dealing", "vary", "count", "seed", ...Object.keys(puzzle.shorthands ?? {})];
  refuseBeside("games", { ...experiment }, dealingOptions);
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
  const { single, varied } = variedSettings(puzzle, experiment);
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
    const settings: Options =
      typeof dealing === "function"
        ? checkObject("dealing", dealing({ ...single, ...values }))
        : { ...checkObject("dealing", dealing), ...single, ...values };
    const defaults = omit(
      puzzle.defaults ?? {},
      Object.keys(settings).filter((name) => settings[name] != null),
    );
    const first = checkSeed(values.seed ?? experiment.seed ?? settings.seed ?? 1);
    return Array.from({ length: count }, (_, place): Board<G> => {
      const seed = seriesSeed(first, place);
      const keys = { ...group, index: groupIndex * count + place, seed };
      return { dealing: { ...settings, ...defaults, seed }, group, placeInSeries: place, keys };
    });
  });
}

/** The distinct values of each setting that varies. A shorthand that lists a `single` value makes no groups. */
function variedSettings<G>(
  { shorthands = {} }: ComparablePuzzle<G>,
  experiment: Experiment<G>,
): { single: Options; varied: Map<string, unknown[]> } {
  const vary = checkObject("vary", experiment.vary ?? {});
  const single: Record<string, unknown> = {};
  const varied = new Map<string, unknown[]>();
  for (const [option, name] of Object.entries(shorthands)) {
    const values = distinct(checkList(option, Object(experiment)[option]));
    if (values.length > 0) refuseBeside(option, { [`vary.${name}`]: vary[name] }, [`vary.${name}`]);
    if (values.length === 1) single[name] = values[0];
    if (values.length > 1) varied.set(name, values);
  }
  for (const [name, values] of Object.entries(vary)) {
    const expected = `a list of one or more values for ${name}`;
    varied.set(
      name,
      distinct(checkField("vary", values, v.pipe(v.array(v.unknown()), v.nonEmpty()), expected)),
    );
  }
  return { single, varied };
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
