import {
  conflictsOf,
  formatSetting,
  labelOf,
  parseSetting,
  type Setting,
  type Settings,
} from "@puzzles/kit/settings";
import { html, nothing, type TemplateResult } from "lit";
import { type Choice, renderSelect } from "../fields.js";
import type { Params } from "../params.js";
import { redraw } from "../redraw.js";

/** What stands between a setting's values in a link. A single value can hold commas. */
export const SEPARATOR: string = "|";

export interface FormActions {
  /** Text was typed. Nothing may start yet, not even when the field is left: the click that leaves it comes next. */
  edited(): void;
  /** A choice was made, or Enter was pressed. */
  submitted(): void;
}

/** The values in text such as "4, 8 12" or "4 x 4, 5x5". */
export function splitValues(setting: Setting, text: string): string[] {
  if (setting.type === "rows") return text.match(/[^,\s][^,]*/g) ?? [];
  if (setting.type !== "pair") return text.match(/[^\s,;]+/g) ?? [];
  if (Array.isArray(parseSetting(setting, text))) return [text.trim()];
  return text.replace(/\s*[x×]\s*/gi, "x").match(/[^\s,;]+/g) ?? [];
}

/** The fields that describe boards to deal, made from a puzzle's table of settings. */
export class SettingsForm {
  /** Whether each field takes a list of values, and the seed has a field too. */
  takesLists: boolean = false;
  readonly #settings: Settings;
  /** A solver ignores the move limit, so the settings that only set it have no field. */
  readonly #names: readonly string[];
  #values: Map<string, readonly string[]> = new Map();
  #typed: Map<string, string> = new Map();

  constructor(settings: Settings) {
    const limits = ["allowance", ...conflictsOf(settings, "allowance")];
    this.#settings = settings;
    this.#names = Object.keys(settings).filter(
      (name) => settings[name]!.flag !== false && !limits.includes(name),
    );
  }

  /** Whether something was typed that no board has been dealt from. */
  get isEdited(): boolean {
    return this.#typed.size > 0;
  }

  /** The values of each field that is filled. */
  get lists(): [name: string, values: readonly string[]][] {
    return [...this.#values].filter(
      ([name, { length }]) => length > 0 && (name !== "seed" || this.takesLists),
    );
  }

  /** The settings of the first board. */
  get first(): Params {
    return Object.fromEntries(this.lists.map(([name, [value]]) => [name, value]));
  }

  /** Fills the fields with settings, given as values or as in a link. */
  fill(given: object): void {
    this.#values = new Map();
    for (const name of this.#names) {
      const value: unknown = Object(given)[name];
      if (value == null || value === "") continue;
      const text = formatSetting(this.#settings[name]!, value);
      this.#values.set(name, name === "seed" ? [text] : text.split(SEPARATOR));
    }
    this.markDealt();
  }

  markDealt(): void {
    this.#typed = new Map();
  }

  /** Sets a field, and empties those that cannot go with it. */
  set(name: string, values: readonly string[]): void {
    this.#values.set(name, values);
    for (const other of values.length > 0 ? conflictsOf(this.#settings, name) : []) {
      this.#values.delete(other);
      this.#typed.delete(other);
    }
  }

  render(actions: FormActions): TemplateResult[] {
    return this.#names
      .filter((name) => name !== "seed" || this.takesLists)
      .map((name) =>
        this.#settings[name]!.choices ? this.#renderChoice(name, actions) : this.#renderText(name, actions),
      );
  }

  #renderChoice(name: string, { submitted }: FormActions): TemplateResult {
    const setting = this.#settings[name]!;
    const each: Choice[] = this.takesLists ? [[setting.choices!.join(SEPARATOR), "Each of them"]] : [];
    const choose = (value: string): void => {
      this.set(name, value ? value.split(SEPARATOR) : []);
      submitted();
    };
    const value = this.#values.get(name)?.join(SEPARATOR) ?? "";
    return renderSelect(
      labelOf(name, setting),
      value,
      [["", "Default"], ...setting.choices!, ...each],
      choose,
    );
  }

  #renderText(name: string, { edited, submitted }: FormActions): TemplateResult {
    const setting = this.#settings[name]!;
    const type = ({ target }: Event): void => {
      const text = (target as HTMLInputElement).value;
      const isList = this.takesLists && name !== "seed";
      this.set(name, isList ? splitValues(setting, text) : [text.trim()].filter(Boolean));
      this.#typed.set(name, text);
      edited();
      redraw();
    };
    const press = ({ key, repeat, isComposing }: KeyboardEvent): void => {
      if (key === "Enter" && !repeat && !isComposing) submitted();
    };
    const isRuledOut = conflictsOf(this.#settings, name).some((other) => this.#values.get(other)?.length);
    const hasDefault = setting.default !== undefined && !setting.defaultText && !isRuledOut;
    const label = name === "size" && this.takesLists ? "Sizes" : labelOf(name, setting);
    return html`
      <label title=${setting.description ?? label}>${label}<input
        type="text" spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="go"
        list=${setting.words ? `words-${name}` : nothing}
        placeholder=${hasDefault ? formatSetting(setting, setting.default) : "Automatic"}
        .value=${this.#typed.get(name) ?? this.#values.get(name)?.join(", ") ?? ""} @input=${type} @keydown=${press}
      /></label>
      <datalist id="words-${name}">${setting.words?.map((word) => html`<option value=${word}></option>`)}</datalist>`;
  }
}
