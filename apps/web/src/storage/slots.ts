import * as v from "valibot";
import { Slot } from "./slot.js";

export function parser<Value>(schema: v.GenericSchema<unknown, Value>): (stored: unknown) => Value {
  return (stored) => {
    const result = v.safeParse(schema, stored, { abortEarly: true });
    if (result.success) return result.output;
    throw new Error(`it is damaged at “${v.getDotPath(result.issues[0])}”`);
  };
}

export interface Preferences {
  theme?: "light" | "dark";
  hideSymbols?: boolean;
  togglingHints?: boolean;
  muted?: boolean;
}

const flag: v.GenericSchema<boolean | undefined> = v.optional(v.boolean());
const count: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0));

export const preferences: Slot<Preferences> = new Slot(
  "preferences",
  "preferences",
  parser(
    v.object({
      theme: v.optional(v.picklist(["light", "dark"])),
      hideSymbols: flag,
      togglingHints: flag,
      muted: flag,
    }),
  ),
);

export function prefer(change: Preferences): void {
  const old = preferences.read() ?? {};
  const changed = Object.entries(change).some(
    ([name, value]) => value !== (old[name as keyof Preferences] ?? false),
  );
  if (changed) preferences.write({ ...old, ...change });
}

export const progress: Slot<{ bests: Readonly<Record<string, { moves: number; elapsedMs: number }>> }> =
  new Slot(
    "progress",
    "Cogito progress",
    parser(v.object({ bests: v.record(v.string(), v.object({ moves: count, elapsedMs: count })) })),
  );
