import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import * as v from "valibot";
import { checkField } from "./fields.js";

/** Names a deal, the same on every platform and in every release. `7` and `"7"` are the same seed. */
export type Seed = number | string;

/** A stream of random numbers. */
export interface Random {
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
}

/** Checks a caller's seed, and makes one up where there is none. */
export function checkSeed(seed: unknown): Seed {
  const schema = v.union([v.string(), v.pipe(v.number(), v.finite())]);
  return checkField("seed", seed ?? Math.random(), schema, "a number or a text");
}

/** Users' stored seeds rest on this stream, so it must never change: hence the exact version of pure-rand. */
export function createRandom(seed: Seed): Random {
  const state = [1, 2, 3, 4].map((lane: number): number => hash(String(seed), lane));
  const generator = xoroshiro128plusFromState(state);
  return { below: (count: number): number => uniformInt(generator, 0, count - 1) };
}

// Mixing after every character keeps neighbouring seeds, such as 1 and 2, from dealing similar boards.
export function hash(text: string, lane: number): number {
  let state = mix(lane);
  for (let index = 0; index < text.length; index++) state = mix(state + text.charCodeAt(index) + lane);
  return state;
}

function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
