import type { Settings } from "@puzzles/kit/settings";
import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { type FormText, renderFields, type SettingValues } from "../form.js";
import type { ReportedError } from "./api.js";
import type { CommonMessages } from "./messages.js";

/** What a form that deals a game needs of its element. */
export interface FormView<Messages extends CommonMessages> {
  text: Messages;
  /** What New would deal with. */
  settings: SettingValues;
  /** What the player has changed since the form opened. */
  edits: SettingValues;
  refusal: ReportedError | undefined;
  isDealing: boolean;
  edit(changes: SettingValues): void;
  deal(settings: SettingValues): void;
}

/** A player deals by these rules, and does not bring a board or a seed. */
const HIDDEN: readonly string[] = ["board", "seed"];

/** A setting's label is the message of its name, where there is one. The core checks the values. */
export function renderDealForm(
  view: FormView<CommonMessages>,
  table: Settings,
  values: SettingValues,
  { labels, choices }: FormText,
): TemplateResult {
  const { text, refusal } = view;
  const shown = Object.fromEntries(Object.entries(table).filter(([name]) => !HIDDEN.includes(name)));
  const named = Object.fromEntries(Object.keys(shown).map((name) => [name, text[name as "targetPar"]]));
  const submit = (event: Event): void => {
    event.preventDefault();
    view.deal(values);
  };
  return html`
    <form class="fields" novalidate @submit=${submit}>
      ${renderFields(shown, values, view.edit, { labels: { ...named, ...labels }, choices, automatic: text.automatic })}
      <div class="submit">
        ${refusal ? html`<p class="error" role="alert">${text.error(refusal)}</p>` : nothing}
        <button class="button primary" part="button" aria-busy=${view.isDealing}>${view.isDealing ? text.dealing : text.deal}</button>
      </div>
    </form>`;
}

export const formStyles: CSSResult = css`
  .fields { display: grid; grid-auto-flow: dense; grid-template-columns: 1fr 1fr; gap: 0.45rem 0.75rem; align-items: end; }
  .field-pair { grid-column: span 2; display: grid; grid-template-columns: subgrid; align-items: end; }
  .field-pair .check { min-height: 2.5rem; }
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
    .fields :is(input[type="number"], select) { height: 2.1rem; }
  }
`;
