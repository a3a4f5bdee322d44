import { html, render } from "lit";
import { download } from "./download.js";
import type { GameName } from "./games/registry.js";
import { icon } from "./icons.js";
import { formatLink, type View } from "./links.js";
import type { Shared } from "./pages/page.js";

/** Offers the game on screen as a link, and as a save file that the terminal game opens too. */
export function share(game: GameName, view: View, { params, save }: Shared): void {
  if (document.querySelector("dialog")) return;
  const url = new URL(formatLink(game, view, params), location.href).href;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "share-title");
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  const copy = async (): Promise<void> => {
    dialog.querySelector("input")!.select();
    try {
      await navigator.clipboard.writeText(url);
      draw("Copied.");
    } catch {
      draw("The browser would not copy it. The link is selected for you to copy.");
    }
  };
  const draw = (status: string): unknown =>
    render(
      html`
        <div class="card sheet">
          <h2 id="share-title">Share this game</h2>
          <label>A link to ${params.save ? "this exact position" : "these boards"}<input readonly .value=${url} /></label>
          <div class="row">
            <button class="button primary" autofocus @click=${copy}>Copy the link</button>
            <button class="button" @click=${() => download(`${game}-save.json`, "application/json", `${save}\n`)}>Download the save</button>
          </div>
          <p class="muted" role="status">${status}</p>
          <button class="round corner" aria-label="Close" @click=${() => dialog.close()}>${icon("close")}</button>
        </div>`,
      dialog,
    );
  draw("The save also opens in the terminal game.");
  dialog.showModal();
}
