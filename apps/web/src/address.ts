// Browsers stop taking changes of the address that come too fast: Safari after 100 in 30 seconds.
const BURST: number = 20;
const GAP_MS: number = 400;

/** The address that the page on screen came from, or last wrote. */
let known: string = "";
/** When the changes made so far will be paid off, at one for each gap. */
let paidAt: number = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let arrivals: number = 0;

/** Takes the address for a new page. What the last page had yet to write is dropped. */
export function takeAddress(): string {
  clearTimeout(timer);
  arrivals++;
  known = location.href;
  return location.hash;
}

/**
 * Keeps the address bar a link to what is on screen, without adding to the history.
 * `isKept` marks the address as a mere copy of a game that storage has.
 */
export function showLink(hash: string, isKept: boolean = false): void {
  clearTimeout(timer);
  // The address changes a moment before the app hears of it, and is then no longer this page's.
  if (location.href !== known || (location.hash === hash && isKept === isAddressKept())) return;
  const now = performance.now();
  const wait = paidAt - now - BURST * GAP_MS;
  if (wait > 0) {
    timer = setTimeout(() => showLink(hash, isKept), wait + 1);
    return;
  }
  paidAt = Math.max(paidAt, now) + GAP_MS;
  try {
    history.replaceState({ isKept }, "", hash);
  } catch {
    // Refused all the same: storage has the game, and the next change catches up.
  }
  known = location.href;
}

export function isAddressKept(): boolean {
  return history.state?.isKept === true;
}

export function cameByReload(): boolean {
  const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrivals === 1 && loading?.type === "reload";
}
