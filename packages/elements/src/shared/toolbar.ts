import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Control } from "./controls.js";
import { icon } from "./icons.js";

export interface Tool {
  control: Control;
  icon: string;
  label: string;
  act: (byKey: boolean) => unknown;
  key?: string;
  disabled?: boolean;
  pressed?: boolean;
  busy?: boolean;
  hinted?: boolean;
}

export type Stat = readonly [part: string, label: unknown, value: unknown];

// `aria-disabled`, because a `disabled` button drops the focus, and the game's keys with it.
function renderTool(tool: Tool): TemplateResult {
  const names = `tool ${tool.control}${tool.hinted ? " hinted" : ""}`;
  return html`
    <button
      class=${names}
      part=${names}
      aria-keyshortcuts=${tool.key ?? nothing}
      aria-disabled=${tool.disabled ?? false}
      aria-pressed=${tool.pressed ?? nothing}
      aria-busy=${tool.busy ?? nothing}
      @click=${({ detail }: MouseEvent) => tool.disabled || tool.act(detail === 0)}
    >${icon(tool.icon)}<span>${tool.label}</span></button>`;
}

export function renderTools(tools: readonly Tool[]): TemplateResult | typeof nothing {
  if (tools.length === 0) return nothing;
  return html`<div class="tools" part="tools">${tools.map(renderTool)}</div>`;
}

export function renderStats(stats: readonly Stat[]): TemplateResult {
  // Long figures are set smaller, to fit. A label is about as wide as four of them.
  const length = stats.reduce(
    (sum, [, , value]) => sum + Math.max(4, typeof value === "object" ? 0 : `${value}`.length),
    0,
  );
  return html`
    <dl class="stats" part="stats" style=${styleMap({ "--_length": length })}>
      ${stats.map(([part, label, value]) => html`<div><dt>${label}</dt><dd part=${part}>${value}</dd></div>`)}
    </dl>`;
}

export function renderLink(label: string, act: () => unknown): TemplateResult {
  return html`<button class="link" @click=${() => act()}>${label}</button>`;
}
