import { type CSSResult, css, html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";

const COLORS: readonly string[] = ["#ffd84d", "#3274e8", "#3ccf9e", "#dd3b4b"];

// The golden angle spreads them evenly without looking regular.
function renderFlake(_: unknown, index: number): TemplateResult {
  const flake = {
    "--_angle": `${index * 137.5}deg`,
    "--_reach": `${34 + ((index * 7) % 26)}cqmax`,
    color: COLORS[index % 4],
  };
  return html`<i style=${styleMap(flake)}></i>`;
}

/** Little tiles that burst from behind a panel, once. */
export const confetti: TemplateResult = html`<div class="confetti">${Array.from({ length: 44 }, renderFlake)}</div>`;

export const confettiStyles: CSSResult = css`
  .confetti { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
  .confetti i {
    position: absolute;
    inset: 50%;
    width: 0.9rem;
    height: 0.9rem;
    border-radius: 28%;
    background: currentColor;
    opacity: 0;
    animation: burst 1.5s 650ms cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  @keyframes burst {
    0%, 70% { opacity: 1; }
    to { translate: calc(cos(var(--_angle)) * var(--_reach)) calc(sin(var(--_angle)) * var(--_reach)); rotate: 400deg; }
  }
`;
