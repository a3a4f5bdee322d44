/** The first game comes first. */
const DELAY_MS: number = 2000;

async function preloadScripts(): Promise<void> {
  const manifest: Record<string, { file: string }> = await (await fetch("manifest.json")).json();
  for (const { file } of Object.values(manifest)) {
    if (file.endsWith(".js"))
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "modulepreload", href: file }),
      );
  }
}

/** Fetches the scripts of every page, without running them, so that the demo goes on working without a network. */
export function prepareForOffline(): void {
  setTimeout(
    () => preloadScripts().catch(() => addEventListener("online", prepareForOffline, { once: true })),
    DELAY_MS,
  );
}
