import { type Options, omit, PuzzleError, quote } from "@puzzles/kit/internal";
import { type ShapeName, shapes } from "./shapes.js";

/** A `board` wins over the settings that would deal one, and a shape's name brings its rows and its start. */
export function resolveSettings(given: Options): Options {
  const dropped = given.board ? ["size", "shape", "seed", "targetPar"] : [];
  const options = omit(given, given.jokers === 0 ? [...dropped, "jokers"] : dropped);
  const { shape, ...others } = options;
  return typeof shape === "string" ? { ...namedShape(shape), ...others } : options;
}

function namedShape(name: string): object {
  if (Object.hasOwn(shapes, name)) return shapes[name as ShapeName];
  const value = quote(name);
  const message = `shape must be rows, or one of ${Object.keys(shapes).join(", ")}, not ${value}`;
  throw new PuzzleError("invalid-shape", { value }, message);
}
