import { settings } from "@puzzles/colorfill-core/settings";
import { html, nothing } from "lit";
import { renderCheckbox, type SettingValues } from "../form.js";
import { type FormView, renderDealForm } from "../shared/deal-form.js";
import type { Panel } from "../shared/panel.js";
import type { PlainWords } from "../shared/plain-words.js";
import type { ColorFillProperties } from "./api.js";
import type { ColorFillMessages } from "./messages.js";

type Choices = Pick<ColorFillProperties, "hideSymbols" | "togglingHints">;

export interface SettingsView extends Choices, FormView<ColorFillMessages> {
  canToggle: boolean;
  prefer(choices: Partial<Choices>): void;
}

const COLOR_WORDS = (): string => `choose from ${settings.colors.min} to ${settings.colors.max} colours`;

export const PLAIN_WORDS: PlainWords = {
  "one-cell-deal": () => "a board needs at least two cells",
  "invalid-colors": COLOR_WORDS,
  "one-color-deal": COLOR_WORDS,
  "invalid-joker-count": ({ cells }) => `choose from 0 to ${cells} jokers`,
  "unreachable-cell": () =>
    "these moves cannot reach every cell. Choose another board, or another kind of move",
};

/** A number of moves and a start were chosen for one board, so they leave the form when it describes another. */
function valuesOf({ settings: current, edits }: SettingsView): SettingValues {
  const isOtherBoard = ["size", "shape", "colors", "allowedModes"].some((name) => name in edits);
  return {
    ...current,
    ...(isOtherBoard && Number(current.allowance) > 0 && { allowance: undefined }),
    ...("shape" in edits && edits.shape !== current.shape && { start: undefined }),
    ...edits,
  };
}

export function settingsPanel(view: SettingsView): Panel {
  const { text } = view;
  const form = renderDealForm(view, settings, valuesOf(view), {
    labels: { size: [text.rows, text.columns], start: [text.startRow, text.startColumn] },
    choices: {
      shape: { "": text.shapes.rectangle, ...text.shapes },
      allowedModes: { any: text.modeChoices.unnamed, ...text.modeChoices },
      allowance: text.difficulties,
      difficulty: { "": text.standard, ...text.difficulties },
    },
  });
  const body = html`
    <div>
      ${renderCheckbox(text.showSymbols, !view.hideSymbols, (on) => view.prefer({ hideSymbols: !on }))}
      ${view.canToggle ? renderCheckbox(text.togglingHints, view.togglingHints, (togglingHints) => view.prefer({ togglingHints })) : nothing}
    </div>
    ${form}`;
  return { title: text.settings, body };
}
