import { type Game, limits, type Modes } from "@puzzles/colorfill-core";
import { html, nothing } from "lit";
import {
  type Form,
  type FormView,
  renderCheckbox,
  renderForm,
  renderNumber,
  renderSelect,
} from "../shared/form.js";
import type { Panel } from "../shared/panel.js";
import type { PlainWords } from "../shared/plain-words.js";
import type { ColorFillProperties, ColorFillSettings } from "./api.js";
import type { ColorFillMessages } from "./messages.js";

type Choices = Pick<ColorFillProperties, "hideSymbols" | "togglingHints">;

export interface SettingsView extends Choices, FormView<ColorFillSettings, ColorFillMessages> {
  game: Game;
  canToggle: boolean;
  prefer(choices: Partial<Choices>): void;
}

export const PLAIN_WORDS: PlainWords = {
  "invalid-size": () => `rows and columns must each be a whole number from 1 to ${limits.side}`,
  "one-cell-deal": () => "a board needs at least two cells",
  "invalid-colors": () => `choose from 2 to ${limits.colors} colours`,
  "one-color-deal": () => `choose from 2 to ${limits.colors} colours`,
  "invalid-joker-count": ({ cells }) => `choose from 0 to ${cells} jokers`,
  "invalid-start": () => "the start's row and column must be whole numbers",
  "start-off-board": ({ row, column, height, width }) =>
    `the start [${row}, ${column}] is off the board. Choose a row from 0 to ${Number(height) - 1}, and a column from 0 to ${Number(width) - 1}`,
  "unreachable-cell": () =>
    "these moves cannot reach every cell. Choose another board, or another kind of move",
  "invalid-allowance": () => "the moves allowed must be a whole number from 1",
  "invalid-win-rate": () => "the share of wins must be from 0 to 100",
};

/** The fields that decide how many moves a board needs. */
const BOARD_FIELDS: readonly string[] = ["shape", "rows", "columns", "colors", "modes"];

function readForm(field: (name: string) => never, settings: ColorFillSettings): ColorFillSettings {
  const [choice, limit, modes] = ["shape", "limit", "modes"].map<string>(field);
  const isRectangle = choice === "rectangle";
  const shape = isRectangle ? undefined : choice === "own" ? settings.shape : choice;
  const colors: number = field("colors") ?? 0;
  const keptStart = shape === settings.shape ? settings.start : undefined;
  return {
    shape,
    size: isRectangle ? [field("rows"), field("columns")] : undefined,
    start: isRectangle ? [field("startRow") ?? 0, field("startColumn") ?? 0] : keptStart,
    colors:
      typeof settings.colors === "string" && colors === settings.colors.length ? settings.colors : colors,
    jokers: field("jokers"),
    allowedModes: modes === "unnamed" ? undefined : (modes as Modes),
    targetPar: field("targetPar"),
    allowance: limit === "fixed" ? (field("allowance") ?? 0) : limit === "none" ? limit : undefined,
    winRate: limit === "winRate" ? field("winRate") / 100 : undefined,
    difficulty: (["easy", "normal", "perfect"] as const).find((difficulty) => difficulty === limit),
  };
}

/** A number of moves means a fixed allowance. One that was chosen for another board does not carry over. */
const follow: Form<ColorFillSettings>["follow"] = (name, { limit, allowance }) => {
  const isCarriedOver = limit!.value === "fixed" && !allowance!.dataset.typed && BOARD_FIELDS.includes(name);
  if (name === "allowance") {
    allowance!.dataset.typed = "yes";
    limit!.value = allowance!.value ? "fixed" : "standard";
  } else if (isCarriedOver) limit!.value = "standard";
  if (limit!.value !== "fixed") allowance!.value = "";
};

function limitOf({ allowance, winRate, difficulty }: ColorFillSettings): string {
  if (allowance) return /^none$/i.test(`${allowance}`) ? "none" : "fixed";
  return winRate == null ? (difficulty ?? "standard") : "winRate";
}

export function settingsPanel(view: SettingsView): Panel {
  const { text, settings } = view;
  const { board, colors, jokers, start } = view.game.setup;
  const shape = typeof settings.shape === "object" ? "own" : (settings.shape ?? "rectangle");
  const limit = limitOf(settings);
  const [startRow, startColumn] = shape === "rectangle" ? start : [0, 0];
  const fields = html`
    ${renderSelect("shape", text.shape, shape, { ...text.shapes, ...(shape !== "own" && { own: undefined }) })}
    ${renderSelect("modes", text.allowedModes, settings.allowedModes ?? "unnamed", text.modeChoices)}
    ${renderNumber("rows", text.rows, board.length, [1, limits.side])}
    ${renderNumber("columns", text.columns, board[0]!.length, [1, limits.side])}
    ${renderNumber("colors", text.colors, Math.min(colors.length, limits.colors), [2, limits.colors])}
    ${renderNumber("jokers", text.jokers, jokers.length, [0])}
    ${renderNumber("startRow", text.startRow, startRow, [0])}
    ${renderNumber("startColumn", text.startColumn, startColumn, [0])}
    ${renderSelect("limit", text.difficulty, limit, { standard: text.standard, ...text.difficulties, winRate: text.byWinRate })}
    ${renderNumber("allowance", text.allowance, limit === "fixed" ? settings.allowance : undefined, [1], text.automatic)}
    ${renderNumber("winRate", text.winRate, Math.round(Number(settings.winRate ?? 0.5) * 100), [0, 100])}
    ${renderNumber("targetPar", text.targetPar, settings.targetPar, [1], text.automatic)}`;
  const body = html`
    <div>
      ${renderCheckbox(text.showSymbols, !view.hideSymbols, (on) => view.prefer({ hideSymbols: !on }))}
      ${view.canToggle ? renderCheckbox(text.togglingHints, view.togglingHints, (togglingHints) => view.prefer({ togglingHints })) : nothing}
    </div>
    ${renderForm(view, { fields, submit: text.deal, read: (field) => readForm(field, settings), follow })}`;
  return { title: text.settings, body };
}
