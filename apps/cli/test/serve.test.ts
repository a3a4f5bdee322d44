import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { createGame, createHistory, fromSave, replay, toSave } from "@puzzles/colorfill-core";
import { expect, it, vi } from "vitest";
import { file, folder, run, start } from "./command.js";

async function serve(args: string, env = {}): Promise<URL> {
  const [address] = await start(args, { env }).until(/http:\S+(?=\n)/);
  return new URL(address);
}

const queryOf = (url: URL) => new URLSearchParams(url.hash.split("?")[1]);
const saveOf = (url: URL) => fromSave(Buffer.from(queryOf(url).get("save")!, "base64url").toString());

it("serves the web app on the loopback address, on another port if the usual one is taken", async () => {
  const [first, second] = [await serve(""), await serve("")];
  expect([first.hostname, second.hostname]).toEqual(["127.0.0.1", "127.0.0.1"]);
  expect(second.port).not.toBe(first.port);
  const page = await (await fetch(second)).text();
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)![1], second));
  expect([script.status, script.headers.get("content-type")]).toEqual([
    200,
    expect.stringContaining("javascript"),
  ]);
  expect(await run(`--port ${second.port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("in use"),
  });
});

it("serves nothing outside the app, and to no other host name", async () => {
  const { port } = await serve("--port 0");
  const statusOf = async (options: object) => {
    const [response] = await once(get({ host: "127.0.0.1", port, ...options }), "response");
    return response.resume().statusCode;
  };
  expect(await statusOf({ path: "/../main.js" })).toBe(404);
  expect(await statusOf({ path: "/%zz" })).toBe(404);
  expect(await statusOf({ headers: { host: "other.test" } })).toBe(403);
  expect(await statusOf({})).toBe(200);
});

it.each([
  ["colorfill", "#/colorfill"],
  ["colorfill -s 12 12 -j 3 -g YES", "#/colorfill?v=3&size=12x12&jokers=3"],
  [
    "colorfill -p 1 2 -m 30 --colors 6 --seed a&b -g 1",
    "#/colorfill?v=3&start=1,2&colors=6&allowance=30&seed=a%26b",
  ],
  ["cogito --level 8", "#/cogito?v=3&level=8"],
])("opens %s", async (args, route) => expect((await serve(`${args} --port 0`)).hash).toBe(route));

it("opens a save, and a large one by way of a short address", async () => {
  const [small, large] = [5, 90].map((side) => createHistory(createGame({ size: [side, side], seed: 1 })));
  const open = (name: string, history: typeof small) =>
    serve(`colorfill --port 0 --resume ${file(name, JSON.stringify(toSave(history)))}`);
  expect(saveOf(await open("small.json", small)).history).toEqual(small);
  const short = await open("large.json", large);
  const [, target] = /url=([^"]+)/.exec(await (await fetch(short)).text())!;
  expect(saveOf(new URL(target.replaceAll("&amp;", "&"), short)).history).toEqual(large);
});

it("opens the playback of a solution", async () => {
  const url = await serve("colorfill -s 5 5 --search_method a* -g true --modes both --port 0");
  expect([url.hash.split("?")[0], queryOf(url).get("method")]).toEqual(["#/colorfill/watch", "astar"]);
  expect(replay(saveOf(url).history.game.setup, queryOf(url).get("solution")!.split(",")).status).toBe("won");
});

it.runIf(process.platform === "linux")("starts the browser, unless told not to", async () => {
  const browser = join(folder, file("browser", '#!/bin/sh\necho "$1" >> "$(dirname "$0")/opened"\n'));
  const opened = join(folder, "opened");
  chmodSync(browser, 0o755);
  const env = { BROWSER: browser, DISPLAY: "", WAYLAND_DISPLAY: "", XDG_CURRENT_DESKTOP: "X-Generic" };
  await serve("cogito --port 0 --no-open", env);
  const url = await serve("cogito --port 0", env);
  await vi.waitFor(() => expect(existsSync(opened) && readFileSync(opened, "utf8")).toBe(`${url}\n`), 60_000);
});
