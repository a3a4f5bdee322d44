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

  for (const version of [1, 2]) {
    test.each(read(`seeds-v${version}.jsonl`))(
      `seed %# of version ${version} deals the same game`,
      ({ options, setup }) => {
        expect(core.createGame(options).setup).toEqual(setup);
      },
    );

    test.each(read(`saves-v${version}.jsonl`))(
      `save %# of version ${version} opens whole, and is written as that version`,
      ({ save, board, status }) => {
        const { version: _version, game: _game, moves, undone = [], elapsedMs, meta, ...setup } = save;
        const { history, ...extras } = core.fromSave(JSON.stringify(save));
        expect(history).toMatchObject({ game: { setup, board, status }, moves, undone });
        expect(extras).toEqual({ elapsedMs, meta });
        expect(core.toSave(history as never, extras)).toEqual({ ...save, version });
      },
    );
  }
}
