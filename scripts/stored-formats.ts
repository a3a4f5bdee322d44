import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

interface Core {
  createGame(options: object): { setup: object };
  fromSave(save: unknown): { history: { game: { setup: object } } };
  toSave(history: never, extras: object): object;
}

/** For a core's tests: what users stored must open in every release, so these fixtures are never edited. */
export function testStoredFormats(core: Core, fixtures: URL): void {
  const read = (name: string) =>
    readFileSync(new URL(name, fixtures), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  for (const version of [1, 2, 3]) {
    test.each(read(`seeds-v${version}.jsonl`))(
      `seed %# of version ${version} deals the same game`,
      ({ options, setup }) => {
        // Before version 3 every dealt Color Fill board allowed 21 moves, which a program now has to ask for.
        const upgraded = version < 3 && setup.allowance === 21 ? { ...options, allowance: 21 } : options;
        expect(core.createGame(upgraded).setup).toEqual(setup);
      },
    );

    test.each(read(`saves-v${version}.jsonl`))(
      `save %# of version ${version} opens whole, and is written as version 3`,
      ({ save, board, status }) => {
        const { version: _version, game: _game, moves, undone = [], ...rest } = save;
        const { elapsedMs, meta, help, hinted, restarted, pending, shared, ...setup } = rest;
        const { history, ...extras } = core.fromSave(JSON.stringify(save));
        expect(history).toMatchObject({ game: { setup, board, status }, moves, undone });
        expect(extras).toEqual({ elapsedMs, meta, help, hinted, restarted, pending, shared });
        expect(core.toSave(history as never, extras)).toEqual({ ...save, version: 3 });
      },
    );
  }
}
