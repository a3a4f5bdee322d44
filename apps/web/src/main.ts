import { html, render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { takeAddress } from "./address.js";
import { GAMES } from "./games/registry.js";
import { renderHeader } from "./header.js";
import { checkLink, type Link, parseLink, parsePathsLink, type View } from "./links.js";
import { notify, renderNotices } from "./notices.js";
import { prepareForOffline } from "./offline.js";
import { menu } from "./pages/menu.js";
import type { OpenPage, Page } from "./pages/page.js";
import { openPlay } from "./pages/play.js";
import { describeFailure, problemPage } from "./pages/problem.js";
import { onRedraw, redraw } from "./redraw.js";
import { applyTheme } from "./theme.js";

const PAGES: Readonly<Record<View, () => Promise<OpenPage>>> = {
  play: async () => openPlay,
  watch: async () => (await import("./pages/watch.js")).openWatch,
  compare: async () => (await import("./pages/compare.js")).openCompare,
  open: async () => (await import("./pages/open.js")).openOpen,
};

interface Opened {
  /** The menu has none: its heading is its own. */
  title?: string;
  link?: Link;
  page: Page;
}

let shown: Opened | undefined;
let visit: AbortController | undefined;

async function open(leaving: AbortSignal): Promise<Opened> {
  const hash = takeAddress();
  let link: Link | undefined;
  try {
    const pathsParams = parsePathsLink(hash);
    if (pathsParams) {
      const { openPaths } = await import("./paths/page.js");
      leaving.throwIfAborted();
      return { title: "Paths", page: openPaths(pathsParams, leaving) };
    }
    link = parseLink(hash);
    if (!link) return { page: menu };
    const { title, load } = GAMES[link.game];
    const [{ game }, openPage] = await Promise.all([load(), PAGES[link.view]()]);
    leaving.throwIfAborted();
    link = checkLink(link, game);
    return { title, link, page: await openPage(game, link, leaving) };
  } catch (error) {
    const page = problemPage(error, link?.game);
    return { title: link ? GAMES[link.game].title : "Puzzles", link, page };
  }
}

async function navigate(): Promise<void> {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.body.classList.add("waiting");
  const opened = await open(signal);
  if (signal.aborted) return;
  document.body.classList.remove("waiting");
  shown = opened;
  document.querySelector("dialog")?.close();
  const { title = "Puzzles", link } = opened;
  document.title = title === "Puzzles" ? title : `${title}${link ? `: ${link.view}` : ""} · Puzzles`;
  scrollTo(0, 0);
  redraw();
}

onRedraw(() => {
  if (!shown) return;
  const { title, link, page } = shown;
  render(
    html`${renderHeader(title, link, page)}<main>${renderNotices()}${keyed(page, page.render())}</main>`,
    document.body,
  );
});
addEventListener("hashchange", navigate);
// Left to the browser, a file that is dropped would replace the page.
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  try {
    await (await import("./pages/open.js")).bring(shown?.link?.game, file);
  } catch (error) {
    notify(`drop ${event.timeStamp}`, { text: `The file could not be opened: ${describeFailure(error)}.` });
  }
});
for (const type of ["online", "offline", "storage"]) addEventListener(type, redraw);
// A page is drawn only after the address has changed, so the browser would scroll the last one.
history.scrollRestoration = "manual";
applyTheme();
navigate().then(prepareForOffline);
