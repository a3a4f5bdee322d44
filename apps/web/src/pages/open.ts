import { html, nothing, type TemplateResult } from "lit";
import { renderSelect } from "../fields.js";
import type { GameModule } from "../games/game.js";
import { MAX_BYTES, type Reading, readGames } from "../games/reading.js";
import { GAMES } from "../games/registry.js";
import { formatLink, type Link } from "../links.js";
import { redraw } from "../redraw.js";
import { renderEarlierGames } from "./earlier-games.js";
import type { Page } from "./page.js";

/** A file may hold thousands of boards. */
const MAX_LISTED: number = 50;

function renderReading({ entries, notes }: Reading): TemplateResult {
  return html`
    <ul class="entries">
      ${entries
        .slice(0, MAX_LISTED)
        .map((entry) =>
          "error" in entry
            ? html`<li class="error">${entry.error}</li>`
            : html`<li><a class="link" href=${formatLink(entry.game, "play", { save: entry.save })}>Play ${entry.label}</a></li>`,
        )}
      ${entries.length > MAX_LISTED ? html`<li class="muted">Only the first ${MAX_LISTED} of ${entries.length} are listed.</li>` : nothing}
      ${notes.map((note) => html`<li class="muted">${note}</li>`)}
    </ul>`;
}

export async function openOpen({ shelf }: GameModule, { game, params }: Link): Promise<Page> {
  const { example, rules } = (await GAMES[game].loadWorkshop()).workshop;
  let reading: Reading | undefined;
  let rule = "1";
  const unfinished = shelf.unfinished();

  const read = async (input: string | File): Promise<void> => {
    const size = typeof input === "string" ? input.length : input.size;
    reading =
      size > MAX_BYTES
        ? { entries: [{ error: "This is over the limit of 1 MB." }], notes: [] }
        : await readGames(
            game,
            typeof input === "string" ? input : new Uint8Array(await input.arrayBuffer()),
            Number(rule),
          );
    const [only, ...others] = reading.entries;
    if (only && "save" in only && others.length === 0)
      location.hash = formatLink(only.game, "play", { save: only.save });
    redraw();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    read(new FormData(event.target as HTMLFormElement).get("board") as string);
  };
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) read(input.files[0]);
    input.value = "";
  };
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    read(file);
  };

  return {
    params: () => params,
    render: () => html`
      <form class="card sheet" @submit=${submit} @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
        <h2>Open a board</h2>
        <p class="muted">Paste a board as text, or choose a file of boards or a save from the terminal game.</p>
        <label>Board or save<textarea name="board" rows="9" spellcheck="false" placeholder=${example}></textarea></label>
        ${rules.length > 0 ? renderSelect("Rule, if the text does not say", rule, rules, (chosen) => (rule = chosen)) : nothing}
        <div role="alert">${reading ? renderReading(reading) : nothing}</div>
        <div class="row">
          <button class="button primary">Open</button>
          <label class="button file">Choose a file<input class="unseen" type="file" @change=${pick} /></label>
        </div>
      </form>
      ${renderEarlierGames(game, shelf, unfinished)}`,
  };
}
