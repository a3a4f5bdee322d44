import { renderFields, type SettingValues } from "@puzzles/elements/form";
import {
  formatSetting,
  limitSettingsOf,
  parseSetting,
  type Setting,
  type Settings,
} from "@puzzles/kit/settings";
import { html, type TemplateResult } from "lit";
import { mapValues, type Params, pick, withoutEmpty } from "../params.js";
import { redraw } from "../redraw.js";

/** What stands between a setting's values in a link. A single value can hold commas. */
const SEPARATOR: string = "|";

/** A setting's values, from its text in a link. A seed or a save may hold any character, so it is never a list. */
export function valuesOf(text: string, name: string): string[] {
  return name === "seed" || name === "save" ? [text] : text.split(SEPARATOR);
}

/** The settings of the first board. */
export function firstOf(lists: Params): Params {
  return mapValues(lists, (text, name) => valuesOf(text, name)[0]);
}

/** Writes typed values, such as "4, 8 12" or "4 x 4, 5x5", as a link has them. */
export function toList(setting: Setting, text: string): string {
  if (setting.type === "pair" && Array.isArray(parseSetting(setting, text))) return text.trim();
  const tidy = setting.type === "pair" ? text.replace(/\s*[x×]\s*/gi, "x") : text;
  return tidy.match(setting.type === "rows" ? /[^,\s][^,]*/g : /[^\s,;]+/g)?.join(SEPARATOR) ?? "";
}

/** The fields that describe boards to deal. Their values are text, as in a link. */
export class SettingsForm {
  /** Whether each field takes a list of values, and the seed has a field too. */
  takesLists: boolean = false;
  readonly #settings: Settings;
  #values: Params = {};
  /** What was typed that no board has been dealt from. */
  #typed: Params = {};

  constructor(settings: Settings) {
    // A solver ignores the move limit, so the settings that only set it have no field.
    const limits = limitSettingsOf(settings);
    const names = Object.keys(settings).filter((name) => name !== "board" && !limits.includes(name));
    this.#settings = pick(settings, names);
  }

  get isEdited(): boolean {
    return Object.keys(this.#typed).length > 0;
  }

  /** Those of the fields that are filled, in the order of the table. */
  get values(): Params {
    return withoutEmpty(mapValues(this.#shown, (_, name) => this.#values[name]));
  }

  /** Gives some of the fields the values that a board is dealt from. */
  fill(values: Params): void {
    this.#values = { ...this.#values, ...values };
  }

  markDealt(): void {
    this.#typed = {};
  }

  /**
   * @param edited Text was typed. Nothing may start yet, not even when the field is left: the click that leaves it comes next.
   * @param submitted A choice was made, or Enter was pressed.
   */
  render(edited: () => void, submitted: () => void): TemplateResult {
    const change = (changes: SettingValues): void => {
      const typed = changes as Params;
      const values = mapValues(typed, (text, name) =>
        this.takesLists && name !== "seed" ? toList(this.#settings[name]!, text) : text.trim(),
      );
      this.#typed = { ...this.#typed, ...typed };
      this.fill({ ...typed, ...values });
      edited();
      redraw();
    };
    const choose = ({ target }: Event): unknown => target instanceof HTMLSelectElement && submitted();
    const press = ({ target, key, repeat, isComposing }: KeyboardEvent): unknown =>
      target instanceof HTMLInputElement && key === "Enter" && !repeat && !isComposing && submitted();

    const fields = mapValues(this.#shown, (setting) => this.#fieldOf(setting));
    const texts = mapValues(this.values, (text, name) => valuesOf(text, name).join(", "));
    const words = {
      labels: this.takesLists ? { size: "Sizes" } : {},
      choices: mapValues(this.#shown, ({ choices }) => ({
        "": "Default",
        ...(choices && { [choices.join(", ")]: "Each of them" }),
      })),
    };
    return html`<div class="contents" @change=${choose} @keydown=${press}>${renderFields(fields, { ...texts, ...this.#typed }, change, words)}</div>`;
  }

  get #shown(): Settings {
    const { seed, ...unseeded } = this.#settings;
    return this.takesLists ? this.#settings : unseeded;
  }

  /** A list is typed as text, whatever the type of its values. */
  #fieldOf(setting: Setting): Setting {
    const { choices, default: usual } = setting;
    if (choices) return this.takesLists ? { ...setting, choices: [...choices, choices.join(", ")] } : setting;
    return { ...setting, type: "text", default: usual === undefined ? usual : formatSetting(setting, usual) };
  }
}
