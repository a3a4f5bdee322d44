import { html, nothing, type TemplateResult } from "lit";
import { choiceValue, renderFields } from "../fields.js";
import type { GameModule } from "../games/game.js";
import { type Reading, readGames } from "../games/reading.js";
import { GAMES, type GameName } from "../games/registry.js";
import type { Choices, Workshop } from "../lab/workshop.js";
import { formatLink, type Link } from "../links.js";
import { withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import { renderEarlierGames } from "./earlier-games.js";
import type { Page } from "./page.js";

/** What is on a game's Open page. It outlives the page, so that Back finds it as it was left. */
interface Desk {
  game: GameName;
  workshop: Workshop;
  text: string;
  /** What was last read. */
  input?: string | File;
  reading?: Reading;
  unsaid: Choices;
  dealing: Choices;
}

const desks: Map<GameName, Desk> = new Map();

async function deskOf(game: GameName): Promise<Desk> {
  const { workshop } = await GAMES[game].loadWorkshop();
  const unsaid = Object.fromEntries(
    workshop.readingFields.map(({ name, choices }) => [name, choiceValue(choices[0]!)]),
  );
  if (!desks.has(game))
    desks.set(game, { game, workshop, text: "", unsaid, dealing: { ...workshop.initial } });
  return desks.get(game)!;
}

async function read(desk: Desk): Promise<void> {
  const { game, workshop, input, unsaid } = desk;
  if (input === undefined) return;
  const reading = await readGames(game, input, workshop.readingSettings(unsaid)).catch(
    (error: Error): Reading => ({
      entries: [{ error: `it could not be read: ${error.message}` }],
      notes: [],
    }),
  );
  if (desk.input === input) desk.reading = reading;
  redraw();
}

/** Opens a single game at once. Anything else is listed on Open. */
export async function bring(game: GameName, input: string | File): Promise<void> {
  const desk = await deskOf(game);
  desk.input = input;
  await read(desk);
  const [only, ...others] = desk.reading?.entries ?? [];
  if (only && "hash" in only && others.length === 0) location.hash = only.hash;
  else if (!location.hash.startsWith(formatLink(game, "open"))) location.hash = formatLink(game, "open");
}

function renderReading({ entries, notes }: Reading): TemplateResult {
  return html`
    <ul class="entries">
      ${entries.map((entry) =>
        "error" in entry
          ? html`<li class="error">${entry.error}</li>`
          : html`<li><a class="link" href=${entry.hash}>Play ${entry.label}</a></li>`,
      )}
      ${notes.map((note) => html`<li class="muted">${note}</li>`)}
    </ul>`;
}

function renderReader(desk: Desk): TemplateResult {
  const { game, workshop, reading } = desk;
  const type = ({ target }: Event): string => (desk.text = (target as HTMLTextAreaElement).value);
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) bring(game, input.files[0]);
    input.value = "";
  };
  return html`
    <section class="card sheet" aria-labelledby="reader">
      <h2 id="reader">Open a board</h2>
      <p class="muted">Paste a board, a save or a shared link, or drop a file anywhere.</p>
      <label>Board, save or link<textarea rows="7" spellcheck="false" placeholder=${workshop.example} .value=${desk.text} @input=${type}></textarea></label>
      <fieldset class="strip">
        <legend class="muted">Where a board does not say</legend>
        ${renderFields(workshop.readingFields, desk.unsaid, () => read(desk))}
      </fieldset>
      <div role="alert">${reading ? renderReading(reading) : nothing}</div>
      <div class="row">
        <button class="button primary" @click=${() => bring(game, desk.text)}>Open</button>
        <label class="button file">Choose a file<input class="unseen" type="file" @change=${pick} /></label>
      </div>
    </section>`;
}

function renderDealer({ game, workshop, dealing }: Desk): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    location.hash = formatLink(game, "play", withoutEmpty(workshop.settingsFor(dealing)));
  };
  return html`
    <section class="card sheet" aria-labelledby="dealer">
      <h2 id="dealer">Or make your own</h2>
      <form class="dealing" @submit=${submit}>
        ${renderFields(workshop.dealingFields(dealing), dealing, redraw)}<button class="button">Deal and play</button>
      </form>
    </section>`;
}

export async function openOpen({ shelf }: GameModule, { game, params }: Link): Promise<Page> {
  const desk = await deskOf(game);
  const unfinished = shelf.unfinished();
  return {
    params: () => params,
    render: () =>
      html`<div class="desk">${renderReader(desk)}<div>${renderEarlierGames(game, shelf, unfinished)}${renderDealer(desk)}</div></div>`,
  };
}
