import { html, render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { takeAddress } from "./address.js";
import { GAMES, loadGame } from "./games/registry.js";
import { renderHeader } from "./header.js";
import { checkParams, type Link, parseLink, type View } from "./links.js";
import { notify, renderNotices } from "./notices.js";
import { prepareForOffline } from "./offline.js";
import type { OpenPage, Page } from "./page.js";
import { menu } from "./pages/menu.js";
import { openPlay } from "./pages/play.js";
import { describeFailure, problemPage } from "./pages/problem.js";
import { onRedraw, redraw } from "./redraw.js";
import { applyTheme } from "./storage/preferences.js";

const PAGES: Readonly<Record<View, () => Promise<OpenPage>>> = {
  play: async () => openPlay,
  watch: async () => (await import("./lab/watch.js")).openWatch,
  compare: async () => (await import("./lab/compare.js")).openCompare,
  open: async () => (await import("./pages/open.js")).openOpen,
};

/** An address that cannot be read has no link. */
let shown: { link: Link | undefined; page: Page } | undefined;
let visit: AbortController | undefined;

async function openPage(link: Link, leaving: AbortSignal): Promise<Page> {
  if (link.section === "") return menu;
  if (link.section === "paths") {
    const { openPaths } = await import("./paths/page.js");
    leaving.throwIfAborted();
    return openPaths(link.params, leaving);
  }
  const [game, open] = await Promise.all([loadGame(link.section), PAGES[link.view]()]);
  leaving.throwIfAborted();
  return open(game, checkParams(link, game), leaving);
}

function titleOf(link: Link | undefined): string {
  if (!link?.section) return "Puzzles";
  return link.section === "paths"
    ? "Paths · Puzzles"
    : `${GAMES[link.section]!.title}: ${link.view} · Puzzles`;
}

async function navigate(): Promise<void> {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.body.classList.add("waiting");
  let link: Link | undefined;
  let page: Page;
  try {
    link = parseLink(takeAddress());
    page = await openPage(link, signal);
  } catch (error) {
    page = problemPage(error, link?.section);
  }
  if (signal.aborted) return;
  shown = { link, page };
  document.body.classList.remove("waiting");
  document.querySelector("dialog")?.close();
  document.title = titleOf(link);
  scrollTo(0, 0);
  redraw();
}

onRedraw(() => {
  if (!shown) return;
  const { link, page } = shown;
  render(
    html`${renderHeader(link, page)}<main>${renderNotices()}${keyed(page, page.render())}</main>`,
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
    await (await import("./pages/open.js")).bring(shown?.link?.section, file);
  } catch (error) {
    notify(`drop ${event.timeStamp}`, { text: `The file could not be opened: ${describeFailure(error)}.` });
  }
});
for (const type of ["online", "offline", "storage"]) addEventListener(type, redraw);
// A page is drawn only after the address has changed, so the browser would scroll the last one.
history.scrollRestoration = "manual";
applyTheme();
navigate().then(prepareForOffline);
