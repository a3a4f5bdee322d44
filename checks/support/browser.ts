import type { Browser, Page } from "playwright-core";

export interface Visit {
  page: Page;
  logs: string[];
  /** Uncaught errors, errors on the console, and files that failed to load. */
  errors: string[];
}

export async function visit(browser: Browser, url: string): Promise<Visit> {
  const page = await browser.newPage();
  const logs: string[] = [];
  const errors: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "log") logs.push(message.text());
    if (message.type() === "error" && !message.location().url.endsWith("favicon.ico"))
      errors.push(message.text());
  });
  await page.goto(url);
  return { page, logs, errors };
}
