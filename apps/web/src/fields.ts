import { html, type TemplateResult } from "lit";
import { redraw } from "./redraw.js";

/** A value alone, or with its label. */
export type Choice = string | readonly [value: string, label: string];

export function renderSelect(
  label: string,
  value: string,
  choices: readonly Choice[],
  choose: (value: string) => unknown,
  disabled: boolean = false,
): TemplateResult {
  const change = ({ target }: Event): void => {
    choose((target as HTMLSelectElement).value);
    redraw();
  };
  const renderChoice = (choice: Choice): TemplateResult => {
    const [own, text] = typeof choice === "string" ? [choice, choice] : choice;
    return html`<option value=${own} .selected=${own === value}>${text}</option>`;
  };
  return html`<label><span>${label}</span><select aria-label=${label} ?disabled=${disabled} @change=${change}>${choices.map(renderChoice)}</select></label>`;
}

/** A whole number from 1 to `max`. Its form refuses any other. */
export function renderCount(
  label: string,
  value: string,
  max: number,
  choose: (value: string) => unknown,
): TemplateResult {
  const change = ({ target }: Event): unknown => choose(String((target as HTMLInputElement).valueAsNumber));
  return html`<label>${label}<input type="number" required min="1" max=${max} value=${value} @input=${change} /></label>`;
}
