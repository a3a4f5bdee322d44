import { html, nothing, type TemplateResult } from "lit";
import { icon } from "./icons.js";

export interface Tool {
  part: string;
  icon: string;
  label: string;
  act: (byKey: boolean) => unknown;
  key?: string;
  disabled?: boolean;
  pressed?: boolean;
  busy?: boolean;
}

export type Stat = readonly [part: string, label: unknown, value: unknown];

// `aria-disabled`, because a `disabled` button drops the focus, and the game's keys with it.
function renderTool(tool: Tool): TemplateResult {
  return html`
    <button
      class="tool ${tool.part}"
      part="tool ${tool.part}"
      aria-keyshortcuts=${tool.key ?? nothing}
      aria-disabled=${tool.disabled ?? false}
      aria-pressed=${tool.pressed ?? nothing}
      aria-busy=${tool.busy ?? nothing}
      @click=${({ detail }: MouseEvent) => tool.disabled || tool.act(detail === 0)}
    >${icon(tool.icon)}${tool.label}</button>`;
}

export function renderTools(tools: readonly Tool[]): TemplateResult {
  return html`<div class="tools" part="tools">${tools.map(renderTool)}</div>`;
}

export function renderStats(stats: readonly Stat[]): TemplateResult {
  return html`
    <dl class="stats" part="stats">
      ${stats.map(([part, label, value]) => html`<div><dt>${label}</dt><dd part=${part}>${value}</dd></div>`)}
    </dl>`;
}
