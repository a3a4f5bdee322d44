import { type Cell, limits, type Setup, type Size } from "@puzzles/colorfill-core";
import { html, nothing, type TemplateResult } from "lit";
import type { ReportedError } from "../shared/api.js";
import { renderCheckbox } from "../shared/controls.js";
import type { Panel } from "../shared/panel.js";
import type { ColorFillProperties, ColorFillSettings } from "./api.js";
import type { ColorFillMessages } from "./messages.js";

type Choices = Pick<ColorFillProperties, "hideSymbols" | "togglingHints">;

export interface SettingsView extends Choices {
  setup: Setup;
  settings: ColorFillSettings;
  refusal: ReportedError | undefined;
  prefer(choices: Partial<Choices>): void;
  deal(settings: ColorFillSettings): void;
}

function readForm(form: HTMLFormElement, { colors }: Setup): ColorFillSettings {
  const data = new FormData(form);
  const number = (name: string): number => Number(data.get(name));
  const limit = data.get("limit");
  return {
    size: [number("rows"), number("columns")] satisfies Size,
    colors: number("colors") === colors.length ? colors : number("colors"),
    start: [number("startRow"), number("startColumn")] satisfies Cell,
    jokers: number("jokers"),
    allowance: limit === "fixed" ? number("allowance") : limit === "none" ? limit : undefined,
    difficulty:
      limit === "fixed" || limit === "none" ? undefined : (limit as ColorFillSettings["difficulty"]),
  };
}

function renderNumber(name: string, label: string, value: number, min: number, max?: number): TemplateResult {
  return html`<label class=${name}>${label}<input name=${name} type="number" inputmode="numeric" required min=${min} max=${max ?? nothing} value=${value} /></label>`;
}

export function settingsPanel(view: SettingsView, text: ColorFillMessages): Omit<Panel, "name"> {
  const { setup, settings } = view;
  const chosen = settings.difficulty ?? (settings.allowance === "none" ? "none" : "fixed");
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    view.deal(readForm(event.target as HTMLFormElement, setup));
  };
  // The core checks the values, so that a refusal comes in the element's own language.
  const body = html`
    <form class="fields" novalidate @submit=${submit}>
      ${renderNumber("rows", text.rows, setup.board.length, 1, limits.side)}
      ${renderNumber("columns", text.columns, setup.board[0]!.length, 1, limits.side)}
      ${renderNumber("colors", text.colors, setup.colors.length, 2, limits.colors)}
      ${renderNumber("jokers", text.jokers, setup.jokers.length, 0)}
      ${renderNumber("startRow", text.startRow, setup.start[0], 0)}
      ${renderNumber("startColumn", text.startColumn, setup.start[1], 0)}
      <label>${text.difficulty}
        <select name="limit">
          ${Object.entries(text.difficulties).map(([value, label]) => html`<option value=${value} ?selected=${value === chosen}>${label}</option>`)}
        </select>
      </label>
      ${renderNumber("allowance", text.allowance, setup.allowance ?? setup.board.length + setup.board[0]!.length, 1)}
      ${view.refusal ? html`<p class="error" role="alert">${text.error(view.refusal)}</p>` : nothing}
      <button class="button primary" part="button">${text.deal}</button>
    </form>
    <div>
      ${renderCheckbox(text.showSymbols, !view.hideSymbols, (on) => view.prefer({ hideSymbols: !on }))}
      ${renderCheckbox(text.togglingHints, view.togglingHints, (togglingHints) => view.prefer({ togglingHints }))}
    </div>`;
  return { title: text.settings, body };
}
