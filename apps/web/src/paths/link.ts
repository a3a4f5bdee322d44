import { InputError, type Params, quote } from "../params.js";
import { Drawing, type End, type Ground } from "./drawing.js";
import { CHOICES, DEFAULTS, type Settings } from "./settings.js";

const MAX_SIDE: number = 100;
const DRAWING_PARAMS: readonly string[] = ["width", "height", "start", "goal", "map"];
const GROUNDS: Readonly<Record<string, Ground>> = { o: "open", m: "mud", w: "wall" };

/**
 * The page as a link's parameters. `map` has the cells row by row, each run of one ground as its length and its first
 * letter, such as `12o3w`. An end is `x-y`. Settings at their defaults are left out.
 */
export function toParams(drawing: Drawing, settings: Settings): Record<string, string> {
  const letters = drawing.ground.map((ground) => ground[0]).join("");
  const place = (end: End): string => Object.values(drawing.cellAt(drawing.ends[end])).join("-");
  return {
    ...Object.fromEntries(
      Object.entries(settings).filter(([name, value]) => value !== Object(DEFAULTS)[name]),
    ),
    width: String(drawing.width),
    height: String(drawing.height),
    start: place("start"),
    goal: place("goal"),
    map: letters.replace(/(.)\1+/g, (run, letter) => `${run.length}${letter}`),
  };
}

/** Reads what `toParams` wrote. A link may hold settings alone. Throws an `InputError` for a damaged one. */
export function fromParams(params: Params): { drawing: Drawing | undefined; settings: Settings } {
  const chosen = Object.entries(params).filter(([name]) => !DRAWING_PARAMS.includes(name));
  for (const [name, value = ""] of chosen) {
    if (!Object.hasOwn(CHOICES, name)) throw new InputError(`Paths has no setting ${quote(name)}`);
    const values = Object.keys(CHOICES[name as keyof Settings]);
    if (!values.includes(value)) {
      throw new InputError(`its ${name} is ${quote(value)}, which is none of ${values.join(", ")}`);
    }
  }
  const hasDrawing = DRAWING_PARAMS.some((name) => name in params);
  return {
    drawing: hasDrawing ? readDrawing(params) : undefined,
    settings: { ...DEFAULTS, ...Object.fromEntries(chosen) },
  };
}

function readDrawing(params: Params): Drawing {
  const missing = DRAWING_PARAMS.find((name) => !params[name]);
  if (missing) throw new InputError(`it has no ${missing}, so it may be cut short`);
  const [width, height] = [readSide("width", params.width!), readSide("height", params.height!)];
  const ground = readGround(params.map!, width * height);

  function readEnd(end: End): number {
    const [, x, y] = (/^(\d+)-(\d+)$/.exec(params[end]!) ?? []).map(Number);
    if (!(x! < width && y! < height))
      throw new InputError(`its ${end} ${quote(params[end]!)} is not on its map`);
    if (ground[y! * width + x!] === "wall") throw new InputError(`its ${end} is in a wall`);
    return y! * width + x!;
  }

  const ends = { start: readEnd("start"), goal: readEnd("goal") };
  if (ends.start === ends.goal) throw new InputError("its start and its goal are the same cell");
  return new Drawing(width, ground, ends);
}

function readSide(name: string, text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 2 && Number(text) <= MAX_SIDE) return Number(text);
  throw new InputError(`its ${name} is ${quote(text)}, and must be a whole number from 2 to ${MAX_SIDE}`);
}

function readGround(map: string, cells: number): Ground[] {
  const stray = /[^\domw]/u.exec(map);
  if (stray) {
    throw new InputError(
      `its map holds ${quote(stray[0])} at character ${stray.index + 1}, which is no ground`,
    );
  }
  const runs = Array.from(map.matchAll(/(\d*)([omw]|$)/g), ([, count, letter]) => ({
    count: letter ? Number(count || 1) : 0,
    ground: GROUNDS[letter!]!,
  }));
  const total = runs.reduce((sum, { count }) => sum + count, 0);
  if (total === cells) return runs.flatMap(({ count, ground }) => Array<Ground>(count).fill(ground));
  throw new InputError(`its map has ${total} cells in place of ${cells}, so it is cut short or garbled`);
}
