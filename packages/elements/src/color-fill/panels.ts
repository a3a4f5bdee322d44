import { type CSSResult, css } from "lit";
import { WIDE } from "../shared/layout.js";
import { helpPanel, type Panel, panelStyles } from "../shared/panel.js";
import { type ResultView, resultPanel } from "./result.js";
import { type SettingsView, settingsPanel } from "./settings-form.js";

export const PANELS: Readonly<Record<string, (view: SettingsView & ResultView) => Panel>> = {
  help: ({ text }) => helpPanel(text),
  result: resultPanel,
  settings: settingsPanel,
};

export const panelsStyles: CSSResult = css`
  ${panelStyles}
  @container ${WIDE} {
    .play:has(+ .result) > .stats { opacity: 0; animation: recede 260ms 600ms backwards; }
  }
  .review { display: flex; flex-wrap: wrap; gap: 0.6rem 0.3rem; max-height: 9.5rem; padding: 0.55rem 0.5rem 0.3rem 0.3rem; overflow: auto; list-style: none; }
  .chip { width: 1.9rem; height: 1.9rem; border-radius: 0.5rem; }
  .chip .symbol { width: 0.85rem; height: 0.85rem; }
  .chip[data-lost]::after {
    content: attr(data-lost);
    position: absolute;
    top: -0.55rem;
    right: -0.3rem;
    z-index: 1;
    padding-inline: 0.25rem;
    border-radius: 1rem;
    background: var(--_text);
    color: var(--_surface);
    font-size: 0.7rem;
    font-weight: 700;
  }
`;
