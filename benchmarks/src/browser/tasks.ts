import type { Browser, Page } from "playwright-core";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the wall clock, and on the thread's own. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

export interface Tasks {
  count: number;
  longestMs: number;
  /** Without the time in which the thread waited for a core. */
  longestCpuMs: number;
}

/** Every task that the page's main thread runs during `act`, from Chromium's own trace. */
export async function traceTasks(browser: Browser, page: Page, act: () => Promise<void>): Promise<Tasks> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  // Starting a trace keeps the cores busy for a moment, which is no part of what is measured.
  await page.waitForTimeout(500);
  await act();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  const longest = (clock: "dur" | "tdur"): number =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return { count: tasks.length, longestMs: longest("dur"), longestCpuMs: longest("tdur") };
}
