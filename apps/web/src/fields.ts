import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { singleClick } from "./clicks.js";
import { redraw } from "./redraw.js";

/** A value alone, or with its label. */
export type Choice = string | readonly [value: string, label: string];

export interface ChoiceField {
  name: string;
  label: string;
  choices: readonly Choice[];
}

/** A whole number from 1 to `max`, which may be left empty if it has a `placeholder`. */
interface CountField {
  name: string;
  label: string;
  max: number;
  placeholder?: string;
}

export type Field = ChoiceField | CountField;

type Choose = (value: string) => unknown;

function onChange(choose: Choose): (event: Event) => void {
  return ({ target }) => {
    const input = target as HTMLInputElement | HTMLSelectElement;
    if (input.reportValidity())
      choose(input.type === "number" && input.value ? String(Number(input.value)) : input.value);
    redraw();
  };
}

export function choiceValue(choice: Choice): string {
  return typeof choice === "string" ? choice : choice[0];
}

/** A value that is not among the choices joins them, so that the field never shows another. */
export function renderSelect(
  label: string,
  value: string,
  choices: readonly Choice[],
  choose: Choose,
  disabled: boolean = false,
): TemplateResult {
  const all = choices.some((choice) => choiceValue(choice) === value) ? choices : [...choices, value];
  const renderChoice = (choice: Choice): TemplateResult => {
    const [own, text] = typeof choice === "string" ? [choice, choice] : choice;
    return html`<option value=${own} .selected=${live(own === value)}>${text}</option>`;
  };
  return html`<label><span>${label}</span><select aria-label=${label} ?disabled=${disabled} @change=${onChange(choose)}>${all.map(renderChoice)}</select></label>`;
}

export function renderText(label: string, value: string, choose: Choose): TemplateResult {
  return html`<label>${label}<input type="text" spellcheck="false" autocapitalize="off" .value=${value} @change=${onChange(choose)} /></label>`;
}

/** The fields write into `values`, and then call `changed`. */
export function renderFields(
  fields: readonly Field[],
  values: Record<string, string>,
  changed: () => unknown,
): TemplateResult[] {
  return fields.map((field) => {
    const { name, label } = field;
    const value = values[name] ?? "";
    const choose = (chosen: string): void => {
      values[name] = chosen;
      changed();
    };
    if ("choices" in field) return renderSelect(label, value, field.choices, choose);
    const { max, placeholder = "" } = field;
    return html`<label>${label}<input type="number" ?required=${!placeholder} placeholder=${placeholder} min="1" max=${max} .value=${value} @change=${onChange(choose)} /></label>`;
  });
}

/** One button that starts some work, and cancels it while it runs. */
export function renderStart(
  label: string,
  running: boolean,
  start: () => unknown,
  cancel: () => unknown,
): TemplateResult {
  const ignoreHeldKey = (event: KeyboardEvent): unknown =>
    event.repeat && event.key === "Enter" && event.preventDefault();
  return html`<button class="button fill ${running ? "" : "primary"}" @keydown=${ignoreHeldKey} @click=${singleClick(running ? cancel : start)}>${running ? "Cancel" : label}</button>`;
}
