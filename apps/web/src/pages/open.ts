import { html, nothing, type TemplateResult } from "lit";
import { choiceValue, renderFields } from "../fields.js";
import type { GameModule } from "../games/game.js";
import { type DefaultsOf, type Reading, readGames } from "../games/reading.js";
import { GAME_NAMES, GAMES, type GameName } from "../games/registry.js";
import type { Choices, Workshop } from "../lab/workshop.js";
import { formatLink, type Link } from "../links.js";
import { withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";
import type { Page } from "./page.js";
import { describeFailure } from "./problem.js";
import { SavedGameList } from "./saved-games.js";

/** What is on a game's Open page. It outlives the page, so that Back finds it as it was left. */
interface OpenState {
  game: GameName;
  workshop: Workshop;
  text: string;
  /** What was last read, until the text changes. */
  listed?: { input: string | File; readings: Reading[] };
  defaults: Choices;
  dealing: Choices;
}

const states: Map<GameName, OpenState> = new Map();

async function stateOf(game: GameName): Promise<OpenState> {
  const { workshop } = await GAMES[game].loadWorkshop();
  const defaults = Object.fromEntries(
    workshop.readingFields.map(({ name, choices }) => [name, choiceValue(choices[0]!)]),
  );
  if (!states.has(game))
    states.set(game, { game, workshop, text: "", defaults, dealing: { ...workshop.initial } });
  return states.get(game)!;
}

function read(page: GameName | undefined, input: string | File): Promise<Reading[]> {
  const defaultsOf: DefaultsOf = async (game) => {
    const { workshop, defaults } = await stateOf(game);
    return workshop.readingSettings(defaults);
  };
  return readGames(page, input, defaultsOf).catch((error) => [
    { entries: [{ error: `it could not be read: ${describeFailure(error)}` }], notes: [] },
  ]);
}

/** Reads the same input again, with other defaults. */
async function reread(state: OpenState): Promise<void> {
  const { game, listed } = state;
  if (!listed) return;
  const readings = await read(game, listed.input);
  if (state.listed === listed) listed.readings = readings;
  redraw();
}

/** Opens a single game at once. Anything else is listed on Open. `page` is the game that is on screen, if any. */
export async function bring(page: GameName | undefined, input: string | File): Promise<void> {
  const readings = await read(page, input);
  const [only, ...others] = readings.flatMap(({ entries }) => entries);
  const state = await stateOf(page ?? readings[0]!.game ?? GAME_NAMES[0]!);
  if (typeof input === "string" && input !== state.text) return;
  state.listed = { input, readings };
  redraw();
  const address = formatLink(state.game, "open");
  if (only && "hash" in only && others.length === 0) location.hash = only.hash;
  else if (!location.hash.startsWith(address)) location.hash = address;
}

function renderReading({ game, entries, notes }: Reading, page: GameName, isAlone: boolean): TemplateResult {
  return html`
    ${game && (game !== page || !isAlone) ? html`<h3>As ${GAMES[game].title}</h3>` : nothing}
    <ul class="entries">
      ${entries.map((entry) =>
        "error" in entry
          ? html`<li class="error">${entry.error}</li>`
          : html`<li><a class="link" href=${entry.hash}>Play ${entry.label}</a></li>`,
      )}
      ${notes.map((note) => html`<li class="muted">${note}</li>`)}
    </ul>`;
}

function renderReader(state: OpenState): TemplateResult {
  const { game, workshop } = state;
  const readings = state.listed?.readings ?? [];
  const type = ({ target }: Event): void => {
    state.text = (target as HTMLTextAreaElement).value;
    state.listed = undefined;
    redraw();
  };
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) bring(game, input.files[0]);
    input.value = "";
  };
  return html`
    <section class="card sheet" aria-labelledby="reader">
      <h2 id="reader">Open a board</h2>
      <p class="muted">Paste a board, a save or a shared link, or drop a file anywhere.</p>
      <label>Board, save or link<textarea rows="7" spellcheck="false" placeholder=${workshop.example} .value=${state.text} @input=${type}></textarea></label>
      <fieldset class="strip">
        <legend class="muted">Where a board does not say</legend>
        ${renderFields(workshop.readingFields, state.defaults, () => reread(state))}
      </fieldset>
      <div class="readings" role="alert">${readings.map((reading) => renderReading(reading, game, readings.length === 1))}</div>
      <div class="row">
        <button class="button primary" @click=${() => bring(game, state.text)}>Open</button>
        <label class="button file">Choose a file<input class="unseen" type="file" @change=${pick} /></label>
      </div>
    </section>`;
}

function renderDealer({ game, workshop, dealing }: OpenState): TemplateResult {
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

export async function openOpen({ savedGames }: GameModule, { game, params }: Link): Promise<Page> {
  const state = await stateOf(game);
  const saved = new SavedGameList(game, savedGames);
  return {
    params: () => params,
    render: () =>
      html`<div class="open-page">${renderReader(state)}<div>${saved.render()}${renderDealer(state)}</div></div>`,
  };
}
