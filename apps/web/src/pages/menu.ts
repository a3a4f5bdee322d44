import { html, svg, type TemplateResult } from "lit";
import { colorOf, GAMES } from "../games/registry.js";
import { formatLink } from "../links.js";
import type { Page } from "../page.js";

function renderArt(game: string): TemplateResult {
  const { art, joined } = GAMES[game]!;
  const renderCell = (color: string, x: number, y: number): TemplateResult => {
    if (color === ".") return svg`<circle cx=${x + 0.5} cy=${y + 0.5} r="0.06" fill="#8b86ad66"></circle>`;
    const joins = (across: number, down: number): boolean => joined && art[y + down]?.[x + across] === color;
    const tile = (width: number, height: number): TemplateResult =>
      svg`<rect x=${x + 0.05} y=${y + 0.05} width=${width - 0.1} height=${height - 0.1} rx="0.22" fill=${colorOf(game, color)}></rect>`;
    if (joins(1, 0) && joins(0, 1) && joins(1, 1)) return tile(2, 2);
    return svg`${tile(joins(1, 0) ? 2 : 1, 1)}${tile(1, joins(0, 1) ? 2 : 1)}`;
  };
  return html`<svg class="art" viewBox="-0.25 -0.25 13.5 6.5" aria-hidden="true">
    ${art.map((cells, y) => [...cells].map((color, x) => renderCell(color, x, y)))}
  </svg>`;
}

function renderCard(game: string): TemplateResult {
  const { title, blurb } = GAMES[game]!;
  return html`
    <section class="card grid" aria-labelledby=${game}>
      <a href=${formatLink(game)} tabindex="-1" aria-hidden="true">${renderArt(game)}</a>
      <h2 id=${game}>${title}</h2>
      <p class="muted">${blurb}</p>
      <div class="row">
        <a class="button primary" href=${formatLink(game)} aria-label="Play ${title}">Play</a>
        <a class="button" href=${formatLink(game, {}, "watch")} aria-label="Watch a solver of ${title}">Watch</a>
        <a class="button" href=${formatLink(game, {}, "compare")} aria-label="Compare solvers of ${title}">Compare</a>
      </div>
    </section>`;
}

export const menu: Page = {
  render: () => html`
    <div class="grid menu">
      <div class="grid hero">
        <h1>Two puzzles. <em>How few moves?</em></h1>
        <p class="muted">Play them yourself, then see how the search algorithms do it.</p>
      </div>
      ${Object.keys(GAMES).map(renderCard)}
      <section class="card grid paths-card" aria-labelledby="paths">
        <div class="grid">
          <h2 id="paths">Paths</h2>
          <p class="muted">Draw walls and mud on a map, and watch the same algorithms find their way across.</p>
        </div>
        <a class="button" href=${formatLink("paths")}>Find a path</a>
      </section>
    </div>`,
};
