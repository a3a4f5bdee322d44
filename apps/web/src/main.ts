import { html, render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { takeAddress } from "./address.js";
import { GAMES } from "./games/registry.js";
import { renderHeader } from "./header.js";
import { checkParams, InputError, type Link, parseLink, type View } from "./links.js";
import { renderNotices } from "./notices.js";
import { menu } from "./pages/menu.js";
import type { OpenPage, Page } from "./pages/page.js";
import { openPlay } from "./pages/play.js";
import { problemPage } from "./pages/problem.js";
import { onRedraw, redraw } from "./redraw.js";
import { applyTheme } from "./theme.js";

const PAGES: Readonly<Record<View, () => Promise<OpenPage>>> = {
  play: async () => openPlay,
  watch: async () => (await import("./pages/watch.js")).openWatch,
  compare: async () => (await import("./pages/compare.js")).openCompare,
  open: async () => (await import("./pages/open.js")).openOpen,
};

let shown: { link?: Link; page: Page } | undefined;
let visit: AbortController | undefined;

async function open(leaving: AbortSignal): Promise<{ link?: Link; page: Page }> {
  let link: Link | undefined;
  try {
    link = parseLink(takeAddress());
    if (!link) return { page: menu };
    const [{ game }, openPage] = await Promise.all([GAMES[link.game].load(), PAGES[link.view]()]);
    leaving.throwIfAborted();
    checkParams(link, game.puzzle.settings);
    return { link, page: await openPage(game, link, leaving) };
  } catch (error) {
    const title =
      error instanceof InputError ? "This link cannot be opened" : "This page could not be loaded";
    return { link, page: problemPage(title, (error as Error).message, link?.game) };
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
  document.title = opened.link
    ? `${GAMES[opened.link.game].title}: ${opened.link.view} · Puzzles`
    : "Puzzles";
  redraw();
}

onRedraw(() => {
  if (!shown) return;
  const { link, page } = shown;
  render(
    html`${renderHeader(link, page, page === menu)}<main>${renderNotices()}${keyed(page, page.render())}</main>`,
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
  (await import("./pages/open.js")).bring(shown?.link?.game ?? "colorfill", file);
});
applyTheme();
navigate();
