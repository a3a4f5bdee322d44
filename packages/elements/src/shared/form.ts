import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { ReportedError } from "./api.js";
import type { CommonMessages } from "./messages.js";

/** What a form that deals a game needs of its element. */
export interface FormView<Settings, Messages> {
  text: Messages;
  /** What New would deal with. */
  settings: Settings;
  refusal: ReportedError | undefined;
  isDealing: boolean;
  deal(settings: Settings): void;
  /** A field was changed, so a refusal is out of date. */
  edited(): void;
}

export interface Form<Settings> {
  fields: TemplateResult;
  submit: string;
  /** `field` gives what one holds: a number if it takes numbers, and `undefined` if it is empty. */
  read(field: (name: string) => never): Settings;
  /** Keeps the other fields in step with one that was changed. */
  follow(name: string, controls: Readonly<Record<string, HTMLInputElement>>): void;
}

export function renderNumber(
  name: string,
  label: string,
  value: unknown,
  [min, max]: readonly [min: number, max?: number],
  placeholder?: string,
): TemplateResult {
  return html`<label class="field-${name}">${label}<input name=${name} type="number" inputmode="numeric" min=${min} max=${max ?? nothing} value=${value ?? ""} placeholder=${placeholder ?? nothing} /></label>`;
}

export function renderSelect(
  name: string,
  label: string,
  chosen: string,
  choices: Readonly<Record<string, string | undefined>>,
): TemplateResult {
  const options = Object.entries(choices).map(([value, text]) =>
    text ? html`<option value=${value} ?selected=${value === chosen}>${text}</option>` : nothing,
  );
  return html`<label class="field-${name}">${label}<select name=${name}>${options}</select></label>`;
}

export function renderCheckbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
): TemplateResult {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${checked} @change=${change} />${label}</label>`;
}

/** The core checks the values, and its code goes to `messages.error`, so a refusal comes in the element's language. */
export function renderForm<Settings>(
  view: FormView<Settings, CommonMessages>,
  { fields, submit, read, follow }: Form<Settings>,
): TemplateResult {
  const { text, refusal } = view;
  const controlsOf = (event: Event): Record<string, HTMLInputElement> =>
    (event.currentTarget as HTMLFormElement).elements as never;
  const deal = (event: Event): void => {
    event.preventDefault();
    const field = (name: string): unknown => {
      const { type, value, validity } = controlsOf(event)[name]!;
      if (type !== "number") return value;
      return validity.badInput ? Number.NaN : value === "" ? undefined : Number(value);
    };
    view.deal(read(field as never));
  };
  const edit = (event: Event): void => {
    follow((event.target as HTMLInputElement).name, controlsOf(event));
    view.edited();
  };
  return html`
    <form class="fields" novalidate @submit=${deal} @input=${edit}>
      ${fields}
      <div class="submit">
        ${refusal ? html`<p class="error" role="alert">${text.error(refusal)}</p>` : nothing}
        <button class="button primary" part="button" aria-busy=${view.isDealing}>${view.isDealing ? text.dealing : submit}</button>
      </div>
    </form>`;
}

export const formStyles: CSSResult = css`
  .fields { display: grid; grid-template-columns: 1fr 1fr; gap: 0.45rem 0.75rem; align-items: end; }
  /* It stays in view, with its error, while a long form scrolls. */
  .submit { position: sticky; bottom: -1rem; grid-column: 1 / -1; display: grid; gap: 0.4rem; padding-block: 0.4rem; background: var(--_raised); }
  .submit [aria-busy="true"] { animation: breathe 1.6s infinite; }
  label { display: grid; gap: 0.15rem; min-width: 0; font-size: 0.8125rem; font-weight: 600; }
  label.check { display: flex; align-items: center; gap: 0.6rem; min-height: 1.75rem; font-size: inherit; font-weight: 500; }
  input:not([type="checkbox"]), select {
    width: 100%;
    height: 2.5rem;
    padding-inline: 0.5rem;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: 1rem;
    font-weight: 500;
    text-overflow: ellipsis;
    scroll-margin-bottom: 4.5rem;
  }
  ::placeholder { color: var(--_muted); }
  input[type="checkbox"] { flex: none; width: 1.2rem; height: 1.2rem; margin: 0; accent-color: var(--_accent); }
  @container (height <= 28rem) and (width > 32rem) {
    .fields { grid-template-columns: repeat(4, 1fr); row-gap: 0.2rem; }
    .fields label { font-size: 0.75rem; }
    .fields :is(input[type], select) { height: 2.1rem; }
  }
`;
