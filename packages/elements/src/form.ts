import {
  conflictsOf,
  formatSetting,
  labelOf,
  parseSetting,
  type Setting,
  type Settings,
} from "@puzzles/kit/settings";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** Settings by name, each as text or as its value, as a puzzle's `readSettings` takes them. */
export type SettingValues = Readonly<Record<string, unknown>>;

/** The words of a form, in place of those in the table of settings. */
export interface FormText {
  /** By setting: its label, or the two labels of a pair. */
  readonly labels?: Readonly<Record<string, string | readonly [string, string] | undefined>>;
  /**
   * By setting: the label of each of its choices or words. `""` labels the default, and `own` a value that is none
   * of the choices. A number whose values are labelled here is chosen from a list.
   */
  readonly choices?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Stands in an empty field whose default depends on other settings. Default: `"Automatic"`. */
  readonly automatic?: string;
}

interface Field {
  name: string;
  setting: Setting;
  label: string;
  value: unknown;
  choices: Readonly<Record<string, string>>;
  /** What the setting is while its field is empty, if that is one plain value. */
  usual: unknown;
  automatic: string;
  set(value: unknown): void;
}

/**
 * Draws a field for each setting of a table, as a Lit template with no styles. It keeps no state and checks no value.
 * @param onChange Gets the setting that was edited, and `undefined` for each that conflicts with it. Merge them into
 * `values`, and draw again.
 */
export function renderFields(
  settings: Settings,
  values: SettingValues,
  onChange: (changes: SettingValues) => void,
  { labels = {}, choices = {}, automatic = "Automatic" }: FormText = {},
): TemplateResult[] {
  return Object.entries(settings).map(([name, setting]) => {
    const rivals = conflictsOf(settings, name);
    const isDecidedElsewhere = setting.defaultText || rivals.some((rival) => values[rival] != null);
    const label = labels[name];
    const field: Field = {
      name,
      setting,
      label: typeof label === "string" ? label : labelOf(name, setting) + (isShare(setting) ? ", in %" : ""),
      value: values[name] ?? undefined,
      choices: choices[name] ?? {},
      usual: isDecidedElsewhere ? undefined : setting.default,
      automatic,
      set(value: unknown): void {
        const cleared = value === undefined ? [] : rivals.map((rival) => [rival, undefined]);
        onChange({ ...Object.fromEntries(cleared), [name]: value });
      },
    };
    if (setting.type === "pair") return renderPair(field, typeof label === "object" ? label : setting.parts);
    if (setting.type === "boolean")
      return renderCheckbox(field.label, read(field) === true, (checked) => field.set(checked));
    if (setting.type === "integer" || setting.type === "number")
      return choices[name] && !setting.words
        ? renderSelect(field, Object.keys(field.choices))
        : renderNumber(field);
    const listed = setting.type === "text" ? undefined : (setting.choices ?? setting.words);
    return listed
      ? renderSelect(field, setting.default === undefined ? ["", ...listed] : listed)
      : renderText(field);
  });
}

/** Draws a checkbox that looks like those of {@link renderFields}. */
export function renderCheckbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
): TemplateResult {
  const change = (event: Event): void => set(inputOf(event).checked);
  return html`<label class="field check"><input type="checkbox" .checked=${live(checked)} @change=${change} />${label}</label>`;
}

function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

function read({ setting, value = setting.default }: Field): unknown {
  return typeof value === "string" ? parseSetting(setting, value) : value;
}

function textOf({ setting, value }: Field): string {
  return value === undefined ? "" : formatSetting(setting, value);
}

/** A number from 0 to 1 is typed in percent. */
function isShare({ type, min, max }: Setting): boolean {
  return type === "number" && min === 0 && max === 1;
}

/** The words that the setting takes are suggested. */
function renderText(field: Field): TemplateResult {
  const { name, setting, label, usual, automatic } = field;
  const edit = (event: Event): void => field.set(inputOf(event).value || undefined);
  return html`
    <label class="field field-${name}" title=${setting.description ?? nothing}>${label}<input
      name=${name} type="text" spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="go"
      list=${setting.words ? `words-${name}` : nothing}
      placeholder=${usual ?? automatic} .value=${live(textOf(field))} @input=${edit}
    /></label>
    <datalist id="words-${name}">${setting.words?.map((word) => html`<option value=${word}></option>`)}</datalist>`;
}

function renderSelect(field: Field, listed: readonly string[]): TemplateResult {
  const { name, label, choices, automatic } = field;
  const text = textOf({ ...field, value: field.value ?? field.setting.default });
  const chosen = listed.find((each) => each.toLowerCase() === text.toLowerCase()) ?? "own";
  const options = [...new Set([...listed.filter((each) => each !== "own"), chosen])].map(
    (value) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${choices[value] ?? ((value === "own" ? text : value) || automatic)}</option>`,
  );
  const choose = (event: Event): void => field.set(inputOf(event).value || undefined);
  return html`<label class="field field-${name}">${label}<select name=${name} @change=${choose}>${options}</select></label>`;
}

/** Each word that the setting takes besides a number has a checkbox. */
function renderNumber(field: Field): TemplateResult {
  const { setting, choices } = field;
  const value = field.value === undefined ? undefined : read(field);
  const word = setting.words?.find((each) => each === textOf({ ...field, value }));
  // Another form of a count, such as the colours' letters or the jokers' cells, shows as that count.
  const count = typeof value === "number" || word ? value : (value as { length: number } | undefined)?.length;
  const input = renderInput(field, word ? undefined : (count as number | undefined));
  const boxes = setting.words?.map((each) =>
    renderCheckbox(choices[each] ?? each, each === word, (checked) => field.set(checked ? each : undefined)),
  );
  return boxes ? html`<div class="field-pair">${input}${boxes}</div>` : input;
}

function renderPair(field: Field, labels: readonly [string, string] | undefined): TemplateResult {
  const pair = read(field);
  const halves: readonly (number | undefined)[] = Array.isArray(pair) ? pair : [undefined, undefined];
  const renderHalf = (half: number): TemplateResult => {
    const set = (value: unknown): void => {
      const edited = halves.map((each, index) => (index === half ? value : each));
      field.set(edited.every((each) => each === undefined) ? undefined : edited);
    };
    const label = labels?.[half] ?? `${field.label} ${half + 1}`;
    const usual = (field.usual as readonly number[] | undefined)?.[half];
    return renderInput({ ...field, label, usual, set }, field.value === undefined ? undefined : halves[half]);
  };
  return html`<div class="field-pair">${renderHalf(0)}${renderHalf(1)}</div>`;
}

function renderInput(
  { name, setting, label, usual, automatic, set }: Field,
  value: number | undefined,
): TemplateResult {
  const scale = isShare(setting) ? 100 : 1;
  // Rounded, since 0.07 × 100 is not quite 7.
  const shown = (number: unknown): number =>
    typeof number === "number" ? Number((number * scale).toPrecision(15)) : Number.NaN;
  const attribute = (number: unknown): unknown => (number === undefined ? nothing : shown(number));
  // Text that already means the value, or that means none yet, is left alone, so that "0." can go on to "0.5".
  const number = value === undefined || Number.isFinite(value) ? live(shown(value)) : noChange;
  const edit = (event: Event): void => {
    const { value, valueAsNumber, validity } = inputOf(event);
    set(value === "" && !validity.badInput ? undefined : valueAsNumber / scale);
  };
  return html`
    <label class="field field-${name}">${label}<input
      name=${name}
      type="number"
      inputmode=${setting.type === "number" ? "decimal" : "numeric"}
      step=${setting.type === "number" ? "any" : nothing}
      min=${attribute(setting.min)}
      max=${attribute(setting.max)}
      placeholder=${usual === undefined ? automatic : shown(usual)}
      .valueAsNumber=${number}
      @input=${edit}
    /></label>`;
}
