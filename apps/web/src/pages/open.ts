import { renderFields, type SettingValues } from "@puzzles/elements/form";
import { html, nothing, type TemplateResult } from "lit";
import { formatSettings, type Game, gameParams } from "../games/game.js";
import { type Reading, readGames } from "../games/reading.js";
import { GAMES } from "../games/registry.js";
import { formatLink } from "../links.js";
import type { Page } from "../page.js";
import { isEmpty, type Params, pick, without } from "../params.js";
import { redraw } from "../redraw.js";
import { describeFailure } from "./problem.js";
import { createSavedList } from "./saved-games.js";

/** What is on a game's Open page. It outlives the page, so that Back finds it as it was left. */
interface OpenState {
  text: string;
  /** What was last read, until the text changes. */
  listed?: { input: string | File; readings: Reading[] };
  /** The settings for a board that does not give them. */
  defaults: SettingValues;
  /** The settings of a board to deal, and why they were refused. */
  dealing: SettingValues;
  refusal?: string;
}

const states: Readonly<Record<string, OpenState>> = Object.fromEntries(
  Object.keys(GAMES).map((name) => [name, { text: "", defaults: {}, dealing: {} }]),
);

function read(page: string | undefined, input: string | File): Promise<Reading[]> {
  const defaultsOf = (game: Game): Params => formatSettings(game, states[game.puzzle.name]!.defaults);
  return readGames(page, input, defaultsOf).catch((error) => [
    { entries: [{ error: `it could not be read: ${describeFailure(error)}` }], notes: [] },
  ]);
}

/** Opens a single game at once. Anything else is listed on Open. `section` is the one that is on screen. */
export async function bring(section: string | undefined, input: string | File): Promise<void> {
  const page = Object.keys(GAMES).find((name) => name === section);
  const readings = await read(page, input);
  const [only, ...others] = readings.flatMap(({ entries }) => entries);
  const name = page ?? readings[0]!.game ?? Object.keys(GAMES)[0]!;
  const state = states[name]!;
  if (typeof input === "string" && input !== state.text) return;
  state.listed = { input, readings };
  redraw();
  const address = formatLink(name, {}, "open");
  if (only && "hash" in only && others.length === 0) location.hash = only.hash;
  else if (!location.hash.startsWith(address)) location.hash = address;
}

function renderReading({ game, entries, notes }: Reading, page: string, isAlone: boolean): TemplateResult {
  return html`
    ${game && (game !== page || !isAlone) ? html`<h3>As ${GAMES[game]!.title}</h3>` : nothing}
    <ul class="grid entries">
      ${entries.map((entry) =>
        "error" in entry
          ? html`<li class="error">${entry.error}</li>`
          : html`<li><a class="link" href=${entry.hash}>Play ${entry.label}</a></li>`,
      )}
      ${notes.map((note) => html`<li class="muted">${note}</li>`)}
    </ul>`;
}

function renderReader({ puzzle, files, formText }: Game, state: OpenState): TemplateResult {
  const { name, settings } = puzzle;
  const readings = state.listed?.readings ?? [];
  const type = ({ target }: Event): void => {
    state.text = (target as HTMLTextAreaElement).value;
    state.listed = undefined;
    redraw();
  };
  const chooseFile = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) bring(name, input.files[0]);
    input.value = "";
  };
  // The input is read again. The old list goes at once, since its links are stale.
  const changeDefaults = async (changes: SettingValues): Promise<void> => {
    state.defaults = { ...state.defaults, ...changes };
    state.listed &&= { input: state.listed.input, readings: [] };
    redraw();
    const { listed } = state;
    if (listed) listed.readings = await read(name, listed.input);
    redraw();
  };
  return html`
    <section class="card grid sheet" aria-labelledby="reader">
      <h2 id="reader">Open a board</h2>
      <p class="muted">Paste a board, a save or a shared link, or drop a file anywhere.</p>
      <label>Board, save or link<textarea rows="7" spellcheck="false" placeholder=${files.example} .value=${state.text} @input=${type}></textarea></label>
      <fieldset class="row settings">
        <legend class="muted">Where a board does not say</legend>
        ${renderFields(pick(settings, files.settings), state.defaults, changeDefaults, formText)}
      </fieldset>
      <div class="row">
        <button class="button primary" @click=${() => bring(name, state.text)}>Open</button>
        <label class="button file">Choose a file<input class="unseen" type="file" @change=${chooseFile} /></label>
      </div>
      <div class="grid readings" role="alert">${readings.map((reading) => renderReading(reading, name, readings.length === 1))}</div>
    </section>`;
}

/** The form that deals a board from any of the puzzle's settings. */
function renderDealer(game: Game, state: OpenState): TemplateResult {
  const { puzzle, formText } = game;
  const { seed, board, ...settings } = puzzle.settings;
  const change = (changes: SettingValues): void => {
    state.dealing = { ...state.dealing, ...changes };
    state.refusal = undefined;
    redraw();
  };
  const deal = (event: SubmitEvent): void => {
    event.preventDefault();
    const params = formatSettings(game, state.dealing);
    try {
      // Tried here, so that a mistake is named beside its field. Only a solver can try a target par.
      puzzle.createSession(puzzle.readSettings(without(params, ["targetPar"])));
      // A link with no parameter at all would resume the game in progress.
      location.hash = formatLink(puzzle.name, isEmpty(params) ? { seed: "" } : params);
    } catch (error) {
      state.refusal = (error as Error).message;
      redraw();
    }
  };
  return html`
    <section class="card grid sheet" aria-labelledby="dealer">
      <h2 id="dealer">Or make your own</h2>
      <form class="row settings" @submit=${deal}>
        ${renderFields(settings, state.dealing, change, formText)}
        <button class="button">Deal and play</button>
        ${state.refusal ? html`<p class="error" role="alert">${state.refusal}.</p>` : nothing}
      </form>
    </section>`;
}

export function openOpen(game: Game, params: Params): Page {
  const state = states[game.puzzle.name]!;
  const renderSaved = createSavedList(game);
  return {
    params: () => gameParams(game, params),
    render: () =>
      html`<div class="open-page">${renderReader(game, state)}<div>${renderSaved()}${renderDealer(game, state)}</div></div>`,
  };
}
