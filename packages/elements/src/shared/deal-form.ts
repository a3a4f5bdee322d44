import type { Settings } from "@puzzles/kit/settings";
import { html, nothing, type TemplateResult } from "lit";
import { type FormText, renderFields, type SettingValues } from "../form.js";
import type { GameFrame } from "./game-frame.js";

/** A setting's label is the message of its name, where there is one. The core checks the values. */
export function renderDealForm(
  host: Pick<GameFrame, "text" | "edits" | "refusal" | "dealing" | "deal">,
  // A player deals by these rules, and does not bring a board or a seed.
  { board: _board, seed: _seed, ...table }: Settings,
  values: SettingValues,
  { labels, choices }: FormText,
): TemplateResult {
  const { text, refusal, dealing } = host;
  const named = Object.fromEntries(Object.keys(table).map((name) => [name, text[name as "targetPar"]]));
  const edit = (changes: SettingValues): void => {
    host.edits = { ...host.edits, ...changes };
    host.refusal = undefined;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    host.deal(values);
  };
  return html`
    <form class="fields" novalidate @submit=${submit}>
      ${renderFields(table, values, edit, { labels: { ...named, ...labels }, choices, automatic: text.automatic })}
      <div class="submit">
        ${refusal ? html`<p class="error" role="alert">${text.error(refusal)}</p>` : nothing}
        <button class="button primary" part="button" aria-busy=${!!dealing}>${dealing ? text.dealing : text.deal}</button>
      </div>
    </form>`;
}
