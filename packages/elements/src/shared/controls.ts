import { PuzzleError } from "@puzzles/kit/internal";
import { html, nothing, type TemplateResult } from "lit";
import { icon, icons } from "./widgets.js";

/** The controls that can have a button in the toolbar, in its order. */
// biome-ignore format: a list
export const TOOLBAR = [
  "undo", "redo", "hint", "knight", "rule", "restart", "new-game", "settings", "levels", "sound",
] as const;
const CONTROLS = [...TOOLBAR, "reopen", "help"] as const;

/** Something that the player can do besides moving. It is named as the part of its button is. */
export type Control = (typeof CONTROLS)[number];

export type Tools = Partial<Record<(typeof TOOLBAR)[number], Tool>>;

interface Tool {
  label: string;
  /** A single letter is also what presses it. */
  key?: string;
  act: (byKey?: boolean) => unknown;
  /** Default: the icon of the control's name. */
  icon?: string;
  disabled?: boolean;
  pressed?: boolean;
  busy?: boolean;
  hinted?: boolean;
}

/** The names in a `controls` attribute or property. Without one, there is every control. */
export function readControls(controls: string | readonly string[] | null | undefined): readonly string[] {
  if (controls == null) return CONTROLS;
  return `${controls}`.split(/[\s,]+/).filter((name) => name && name !== "none");
}

export function findUnknownControl(names: readonly string[]): PuzzleError | undefined {
  const value = names.find((name) => !CONTROLS.includes(name as Control));
  if (value === undefined) return undefined;
  const message = `controls must be "none" or some of ${CONTROLS.join(", ")}, not "${value}"`;
  return new PuzzleError("invalid-controls", { value }, message);
}

// `aria-disabled`, because a `disabled` button drops the focus, and the game's keys with it.
export function renderTool(name: keyof Tools, tool: Tool): TemplateResult {
  const names = `tool ${name}${tool.hinted ? " hinted" : ""}`;
  return html`
    <button
      class=${names}
      part=${names}
      aria-keyshortcuts=${tool.key ?? nothing}
      aria-disabled=${tool.disabled ?? false}
      aria-pressed=${tool.pressed ?? nothing}
      aria-busy=${tool.busy ?? nothing}
      @click=${({ detail }: MouseEvent) => tool.disabled || tool.act(detail === 0)}
    >${icon(tool.icon ?? icons[name])}<span>${tool.label}</span></button>`;
}

/** Undo and redo, by the keys that both games share. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (command ? key === "z" : key === "backspace") return event.shiftKey ? "redo" : "undo";
  return command && key === "y" ? "redo" : undefined;
}
