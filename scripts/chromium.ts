import { accessSync, constants } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";

const NAMES: readonly string[] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MISSING: string = "No Chromium was found. Install one on PATH, or set CHROMIUM_PATH.";

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** For `describe.skipIf(skipWithoutChromium())`. Skipping is loud, and in CI it is an error. */
export function skipWithoutChromium(): boolean {
  if (findChromium()) return false;
  if (process.env.CI) throw new Error(`${MISSING} Browser tests are never skipped in CI.`);
  process.stderr.write(`\n*** BROWSER TESTS SKIPPED. ${MISSING} ***\n\n`);
  return true;
}

/** Starts the machine's own Chromium, headless and with its background traffic off. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(MISSING);
  return chromium.launch({
    executablePath,
    // That flag would hide the limit on `replaceState` that users meet.
    ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

export interface Site {
  /** Where the folder is served. It ends with a slash. */
  url: string;
  close(): Promise<void>;
}

export interface SiteOptions {
  /** The sub-path to serve under, with a slash at each end. Default: `/`. */
  base?: string;
  /** Sent with every response: a content security policy, say. */
  headers?: Record<string, string>;
}

/** Serves a folder's files on a free port of the loopback address. */
export async function serveFolder(
  folder: string,
  { base = "/", headers = {} }: SiteOptions = {},
): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
