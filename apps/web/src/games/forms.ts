import { renderFields, type SettingValues } from "@puzzles/elements/form";
import { formatSetting, type Settings } from "@puzzles/kit/settings";
import { html, nothing, type TemplateResult } from "lit";
import { formatLink } from "../links.js";
import { type Params, without } from "../params.js";
import { redraw } from "../redraw.js";
import type { GameModule } from "./game.js";
import type { GameName } from "./registry.js";

/** The fields of some of a puzzle's settings, with what the player has put in them. */
export class SettingsFields {
  readonly #game: GameModule;
  readonly #settings: Settings;
  #values: SettingValues = {};

  constructor(game: GameModule, names: readonly string[]) {
    this.#game = game;
    this.#settings = Object.fromEntries(names.map((name) => [name, game.puzzle.settings[name]!]));
  }

  get params(): Params {
    const filled = Object.entries(this.#values).filter(([, value]) => value !== undefined);
    return Object.fromEntries(
      filled.map(([name, value]) => [name, formatSetting(this.#settings[name]!, value)]),
    );
  }

  render(changed: () => void): TemplateResult[] {
    const change = (changes: SettingValues): void => {
      this.#values = { ...this.#values, ...changes };
      changed();
      redraw();
    };
    return renderFields(this.#settings, this.#values, change, this.#game.formText);
  }
}

/** The form on Open that deals a board from any of its puzzle's settings. */
export class DealingForm {
  readonly #name: GameName;
  readonly #game: GameModule;
  readonly #fields: SettingsFields;
  #refusal: string | undefined;

  constructor(name: GameName, game: GameModule) {
    const names = Object.keys(game.puzzle.settings).filter((setting) => !["seed", "board"].includes(setting));
    this.#name = name;
    this.#game = game;
    this.#fields = new SettingsFields(game, names);
  }

  render(): TemplateResult {
    return html`
      <section class="card sheet" aria-labelledby="dealer">
        <h2 id="dealer">Or make your own</h2>
        <form class="settings" @submit=${(event: SubmitEvent) => this.#deal(event)}>
          ${this.#fields.render(() => (this.#refusal = undefined))}
          <button class="button">Deal and play</button>
          ${this.#refusal ? html`<p class="error" role="alert">${this.#refusal}.</p>` : nothing}
        </form>
      </section>`;
  }

  #deal(event: SubmitEvent): void {
    event.preventDefault();
    const { puzzle } = this.#game;
    const { params } = this.#fields;
    try {
      // Tried here, so that a mistake is named beside its field. Only a solver can try a target par.
      puzzle.createSession(puzzle.readSettings(without(params, ["targetPar"])));
      // A link with no parameter at all would resume the game in progress.
      const isBlank = Object.keys(params).length === 0;
      location.hash = formatLink(this.#name, "play", isBlank ? { seed: "" } : params);
    } catch (error) {
      this.#refusal = (error as Error).message;
      redraw();
    }
  }
}
