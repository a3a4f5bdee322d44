// Browsers stop taking changes of the address that come too fast: Safari after 100 in 30 seconds.
const BURST: number = 20;
const GAP_MS: number = 400;
/** In `sessionStorage`: an address that lags, and the one that it stands for. */
const LAG_KEY: string = "puzzles.address";

/** The address that the page on screen came from, or last wrote. */
let known: string = "";
/** When the changes made so far will be paid off, at one for each gap. */
let paidAt: number = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Takes the address for a new page. After a reload, that is the one which the page had yet to write. */
export function takeAddress(): string {
  clearTimeout(timer);
  const isFirst = known === "";
  known = location.href;
  try {
    const [lagging, meant] = JSON.parse(sessionStorage.getItem(LAG_KEY) ?? "[]");
    if (lagging === location.hash && (isFirst || isOwnAddress())) return meant;
  } catch {
    // Storage is turned off, and the address is all that there is.
  }
  return location.hash;
}

/** Keeps the address bar a link to what is on screen, without adding to the history. */
export function showLink(hash: string): void {
  clearTimeout(timer);
  // The address changes a moment before the app hears of it, and is then no longer this page's.
  if (location.href !== known) return;
  if (location.hash !== hash || !isOwnAddress()) replaceAddress(hash);
  try {
    if (location.hash === hash) sessionStorage.removeItem(LAG_KEY);
    else sessionStorage.setItem(LAG_KEY, JSON.stringify([location.hash, hash]));
  } catch {
    // The next change of the address catches up.
  }
}

function replaceAddress(hash: string): void {
  const now = performance.now();
  const wait = paidAt - now - BURST * GAP_MS;
  if (wait > 0) {
    timer = setTimeout(() => showLink(hash), wait + 1);
    return;
  }
  paidAt = Math.max(paidAt, now) + GAP_MS;
  try {
    // The key's name is stored data: browsers keep a tab's history from one release to the next.
    history.replaceState({ isKept: true }, "", hash);
  } catch {
    // Refused all the same, and so it lags.
  }
  known = location.href;
}

/** Whether this tab wrote the address, as opposed to following a link. */
export function isOwnAddress(): boolean {
  return history.state?.isKept === true;
}
