import { html, nothing, type TemplateResult } from "lit";
import { DealingForm, SettingsFields } from "../games/forms.js";
import type { GameModule } from "../games/game.js";
import { type Reading, readGames } from "../games/reading.js";
import { GAME_NAMES, GAMES, type GameName } from "../games/registry.js";
import { formatLink, type Link } from "../links.js";
import type { Params } from "../params.js";
import { redraw } from "../redraw.js";
import type { Page } from "./page.js";
import { describeFailure } from "./problem.js";
import { SavedGameList } from "./saved-games.js";

/** What is on a game's Open page. It outlives the page, so that Back finds it as it was left. */
interface OpenState {
  name: GameName;
  game: GameModule;
  text: string;
  /** What was last read, until the text changes. */
  listed?: { input: string | File; readings: Reading[] };
  /** The settings for a board that does not give them. */
  defaults: SettingsFields;
  dealing: DealingForm;
}

const states: Map<GameName, OpenState> = new Map();

async function stateOf(name: GameName): Promise<OpenState> {
  const { game } = await GAMES[name].load();
  if (!states.has(name)) {
    const defaults = new SettingsFields(game, game.files.settings ?? []);
    states.set(name, { name, game, text: "", defaults, dealing: new DealingForm(name, game) });
  }
  return states.get(name)!;
}

function read(page: GameName | undefined, input: string | File): Promise<Reading[]> {
  const defaultsOf = (name: GameName): Params => states.get(name)?.defaults.params ?? {};
  return readGames(page, input, defaultsOf).catch((error) => [
    { entries: [{ error: `it could not be read: ${describeFailure(error)}` }], notes: [] },
  ]);
}

/** Reads the same input again, with other defaults. The old list goes at once, since its links are stale. */
async function reread(state: OpenState): Promise<void> {
  if (!state.listed) return;
  const listed: OpenState["listed"] = { input: state.listed.input, readings: [] };
  state.listed = listed;
  listed.readings = await read(state.name, listed.input);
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
  const address = formatLink(state.name, "open");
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
  const { name, game } = state;
  const readings = state.listed?.readings ?? [];
  const type = ({ target }: Event): void => {
    state.text = (target as HTMLTextAreaElement).value;
    state.listed = undefined;
    redraw();
  };
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) bring(name, input.files[0]);
    input.value = "";
  };
  return html`
    <section class="card sheet" aria-labelledby="reader">
      <h2 id="reader">Open a board</h2>
      <p class="muted">Paste a board, a save or a shared link, or drop a file anywhere.</p>
      <label>Board, save or link<textarea rows="7" spellcheck="false" placeholder=${game.files.example} .value=${state.text} @input=${type}></textarea></label>
      <fieldset class="settings" ?hidden=${!game.files.settings}>
        <legend class="muted">Where a board does not say</legend>
        ${state.defaults.render(() => reread(state))}
      </fieldset>
      <div class="row">
        <button class="button primary" @click=${() => bring(name, state.text)}>Open</button>
        <label class="button file">Choose a file<input class="unseen" type="file" @change=${pick} /></label>
      </div>
      <div class="readings" role="alert">${readings.map((reading) => renderReading(reading, name, readings.length === 1))}</div>
    </section>`;
}

export async function openOpen({ savedGames }: GameModule, { game, params }: Link): Promise<Page> {
  const state = await stateOf(game);
  const saved = new SavedGameList(game, savedGames);
  return {
    params: () => params,
    render: () =>
      html`<div class="open-page">${renderReader(state)}<div>${saved.render()}${state.dealing.render()}</div></div>`,
  };
}
