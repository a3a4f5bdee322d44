import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import type { Flags } from "./arguments/flags.js";
import { UsageError } from "./exit.js";
import { printAside } from "./terminal/output.js";

const HOST: string = "127.0.0.1";

/** Tried first, because the browser keeps progress for each port apart. */
const USUAL_PORT: number = 7468;

/** A longer address is awkward to print and may not fit a command line, so a short one forwards to it. */
const MAX_ROUTE: number = 1500;
const FORWARDING_PATH: string = "/open";

function createHandler(route: string): RequestListener {
  const folder = fileURLToPath(new URL("./web", import.meta.url));
  if (!existsSync(folder))
    throw new UsageError(`the web app is missing from ${folder}; build or install the command again`);
  const files = sirv(folder, {
    etag: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "no-cache"),
  });
  return (request, response) => {
    // Another site can point its own name at this address, but not send our name as the host.
    if (!/^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/.test(request.headers.host ?? ""))
      response.writeHead(403).end();
    else if (request.url !== FORWARDING_PATH) files(request, response);
    else {
      const target = `./${route}`.replaceAll("&", "&amp;");
      response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "no-store" });
      response.end(`<!doctype html><meta http-equiv="refresh" content="0;url=${target}">`);
    }
  };
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), "listening");
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot serve on port ${port}: ${code === "EADDRINUSE" ? "it is in use" : message}`);
  }
}

/** Serves the web app on the loopback address until the process is ended, and opens `route` in it. */
export async function serve(route: string, { port, open, json }: Flags): Promise<void> {
  const server = createServer(createHandler(route));
  await listen(server, port);
  const origin = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  const url = origin + (route.length > MAX_ROUTE ? FORWARDING_PATH : `/${route}`);
  (json ? process.stderr : process.stdout).write(`${url}\n`);
  printAside(
    "Open this address if no browser starts, or play here with -g false. Press Ctrl-C to stop serving.",
  );
  if (open === false || process.env.BROWSER === "none") return;
  // Where no browser can start, the address above is all that the player needs.
  const browser = await (await import("open")).default(url).catch(() => undefined);
  browser?.on("error", () => {});
}
