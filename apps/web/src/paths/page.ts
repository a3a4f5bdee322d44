import { type AlgorithmName, guidedAlgorithms } from "@puzzles/search";
import type { Diagonals } from "@puzzles/search/grid";
import { html, type TemplateResult } from "lit";
import { type Choice, renderSelect } from "../fields.js";
import type { Page } from "../pages/page.js";
import { redraw } from "../redraw.js";
import { Board } from "./board.js";
import { COSTS, Field, type Ground } from "./field.js";
import { HEURISTICS } from "./heuristics.js";
import "./paths.css";
import { Showing } from "./showing.js";

const ALGORITHMS: Readonly<Record<AlgorithmName, string>> = {
  astar: "A*",
  ucs: "Dijkstra",
  bfs: "Breadth-first",
  greedy: "Greedy",
  bidirectional: "Bidirectional",
  beam: "Beam",
  anytime: "Anytime A*",
  dfs: "Depth-first",
  idastar: "IDA*",
  iddfs: "Iterative deepening",
};
const TOOLS: Readonly<Record<Ground, string>> = { wall: "Wall", mud: "Mud", open: "Erase" };
const DIAGONALS: Readonly<Record<Diagonals, string>> = {
  never: "Never",
  clear: "If both clear",
  "one-clear": "If one clear",
  always: "Always",
};
/** Expansions a second. */
const SPEEDS: readonly Choice[] = [
  ["15", "Slow"],
  ["120", "Brisk"],
  ["1200", "Fast"],
  ["Infinity", "At once"],
];

function format(value: number | null | undefined): string {
  return value?.toLocaleString("en-US", { maximumFractionDigits: 1 }) ?? "–";
}

function verdictOf(showing: Showing | undefined, isPlaying: boolean): [title: string, detail: string] {
  const result = showing?.result;
  if (!showing) return ["Ready", "Press Search to watch it expand."];
  if (!result) return [isPlaying ? "Searching" : "Paused", "Tinted cells have been expanded."];
  if (result.status === "unsolvable")
    return ["No path", "The goal is walled off. The line is its best attempt."];
  if (result.status === "stopped") return ["Gave up", result.reason.message];
  return [
    `A path of cost ${format(result.cost)}`,
    result.optimal ? "Proved cheapest." : "Not proved cheapest.",
  ];
}

function renderReport(showing: Showing | undefined, isPlaying: boolean): TemplateResult {
  const [title, detail] = verdictOf(showing, isPlaying);
  const { expanded, generated, stored, lowerBound } = showing?.progress ?? {};
  const counts = {
    Expanded: expanded,
    Generated: generated,
    Held: showing?.result?.stats.peakStored ?? stored,
    "Cost at least": showing?.result?.status === "unsolvable" ? Infinity : lowerBound,
  };
  return html`
    <section class="card tally" aria-label="Counts">
      <div role="status"><h2>${title}</h2><p class="muted">${detail}</p></div>
      <dl>${Object.entries(counts).map(([label, count]) => html`<div><dt>${label}</dt><dd>${format(count)}</dd></div>`)}</dl>
    </section>`;
}

/** Opens the page that shows the search library by itself. It lasts until `leaving` aborts. */
export function openPaths(leaving: AbortSignal): Page {
  // A narrow screen gets fewer cells, so that a finger can hit one.
  const field = innerWidth < 640 ? new Field(13, 11) : new Field(29, 19);
  const board = new Board(field, rerun);
  let algorithm: AlgorithmName = "astar";
  let heuristic = "steps";
  let speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? "Infinity" : "120";
  let showing: Showing | undefined;
  /** The animation frame that is awaited, while the search plays. */
  let frame: number | undefined;

  const isGuided = (): boolean => guidedAlgorithms.includes(algorithm);
  const begin = (): Showing => new Showing(field, algorithm, isGuided() ? heuristic : "none");

  function pause(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    redraw();
  }

  /** Stops playing, and gives the search to go on with: a new one, if the last has ended. */
  function unfinished(): Showing {
    pause();
    if (!showing || showing.result) showing = begin();
    return showing;
  }

  function play(isAtOnce: boolean): void {
    const own = unfinished();
    let last = performance.now();
    let owed = 1;
    const tick = (): void => {
      const now = performance.now();
      owed += (Number(speed) * Math.min(Math.max(now - last, 1), 100)) / 1000;
      last = now;
      if (isAtOnce || owed >= 1) own.step(isAtOnce ? Infinity : Math.floor(owed));
      owed = owed % 1 || 0;
      frame = own.result ? undefined : requestAnimationFrame(tick);
      redraw();
    };
    tick();
  }

  /** Once there is a search on show, it follows each edit at once. */
  function rerun(): void {
    if (!showing) return;
    showing = undefined;
    play(true);
  }

  function replay(): void {
    showing = undefined;
    play(false);
  }

  function clear(): void {
    field.ground.fill("open");
    showing = undefined;
    pause();
  }

  const renderTool = ([tool, label]: [string, string]): TemplateResult => {
    const choose = (): void => {
      board.tool = tool as Ground;
      redraw();
    };
    return html`<button class="button tool ${tool}" aria-pressed=${board.tool === tool} @click=${choose}>${label}</button>`;
  };

  const renderSettings = (): TemplateResult => html`
    <section class="card settings" aria-label="Search">
      ${renderSelect("Algorithm", algorithm, Object.entries(ALGORITHMS), (name) => {
        algorithm = name as AlgorithmName;
        replay();
      })}
      ${renderSelect(
        "Heuristic",
        isGuided() ? heuristic : "none",
        Object.entries(HEURISTICS).map(([name, { label }]) => [name, label]),
        (name) => {
          heuristic = name;
          replay();
        },
        !isGuided(),
      )}
      ${renderSelect("Diagonals", field.diagonals, Object.entries(DIAGONALS), (name) => {
        field.diagonals = name as Diagonals;
        replay();
      })}
      ${renderSelect("Speed", speed, SPEEDS, (chosen) => (speed = chosen))}
    </section>`;

  const render = (): TemplateResult => {
    const isPlaying = frame !== undefined;
    const resume = showing && !showing.result ? "Go on" : "Search";
    return html`
      <div class="paths">
        <h1 class="unseen">Path finding</h1>
        <div class="easel">
          <div class="buttons" role="group" aria-label="Drawing">
            ${Object.entries(TOOLS).map(renderTool)}<button class="button" @click=${clear}>Clear</button>
          </div>
          ${board.render(showing)}
        </div>
        <div class="side">
          <div class="buttons">
            <button class="button primary" @click=${isPlaying ? pause : () => play(false)}>${isPlaying ? "Pause" : resume}</button>
            <button class="button" @click=${() => unfinished().step(1)}>Step</button>
          </div>
          ${renderReport(showing, isPlaying)}${renderSettings()}
          <p class="muted" id="map-keys">
            Draw on the map, and drag S and G. Mud costs ${COSTS.mud} steps. By keyboard, the arrows move, Space draws or
            carries an end, and Shift with an arrow draws a line.
          </p>
        </div>
      </div>`;
  };

  leaving.addEventListener("abort", pause);
  return { render };
}
