import { type CSSResult, css } from "lit";
import { WIDE } from "../shared/layout.js";
import { helpPanel, type Panel, panelStyles } from "../shared/panel.js";
import type { Query } from "../shared/query.js";
import { type ResultActions, type Review, resultPanel } from "./result.js";
import { type SettingsView, settingsPanel } from "./settings-form.js";

export interface PanelView extends SettingsView, ResultActions {
  review: Query<Review>;
}

export const PANELS: Readonly<Record<string, (view: PanelView) => Panel>> = {
  help: ({ text }) => helpPanel(text),
  result: (view) => resultPanel(view.game, view.review, view, view.text),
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

  .fields:not(:has([value="rectangle"]:checked)) :is(.field-rows, .field-columns, .field-startRow, .field-startColumn),
  .fields:not(:has([value="winRate"]:checked)) .field-winRate,
  .fields:has([value="winRate"]:checked, [value="none"]:checked) .field-allowance { display: none; }
`;
