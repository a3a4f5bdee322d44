import { guidedAlgorithms } from "@puzzles/search";
import { createGrid, type FlowField, type Grid } from "@puzzles/search/grid";
import { html, type TemplateResult } from "lit";
import { showLink } from "../address.js";
import { singleClick } from "../clicks.js";
import { type Choice, renderSelect } from "../fields.js";
import { formatPathsLink } from "../links.js";
import type { Page } from "../pages/page.js";
import type { Params } from "../params.js";
import { redraw } from "../redraw.js";
import { COSTS, exampleDrawing, type Ground } from "./drawing.js";
import { fromParams, toParams } from "./link.js";
import { MapEditor } from "./map-editor.js";
import "./paths.css";
import { renderReport } from "./report.js";
import { SearchRun } from "./search-run.js";
import { CHOICES, type Settings } from "./settings.js";

const TOOLS: Readonly<Record<Ground, string>> = { wall: "Wall", mud: "Mud", open: "Erase" };
/** Expansions a second. */
const SPEEDS: readonly Choice[] = [
  ["15", "Slow"],
  ["120", "Brisk"],
  ["1200", "Fast"],
  ["Infinity", "At once"],
];

/** Opens the page that shows the search library by itself. It lasts until `leaving` aborts. */
export function openPaths(params: Params, leaving: AbortSignal): Page {
  // A narrow screen gets fewer cells, so that a finger can hit one.
  const { settings, drawing = innerWidth < 640 ? exampleDrawing(13, 11) : exampleDrawing(29, 19) } =
    fromParams(params);
  const editor = new MapEditor(drawing, followEdit, keepInAddress);
  let speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? "Infinity" : "120";
  let grid: Grid;
  let flowField: FlowField | undefined;
  let run: SearchRun | undefined;
  /** The animation frame that is awaited, while the search plays. */
  let frame: number | undefined;

  function keepInAddress(): void {
    showLink(formatPathsLink(toParams(drawing, settings)));
  }

  function rebuildGrid(): void {
    const { width, height, ground, ends } = drawing;
    grid = createGrid({
      width,
      height,
      diagonals: settings.diagonals,
      costs: ground.map((kind) => COSTS[kind]),
    });
    flowField = settings.flowField === "on" ? grid.flowField(drawing.cellAt(ends.goal)) : undefined;
  }

  function pause(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    redraw();
  }

  /** Stops playing, and gives the search to go on with: a new one, if the last has ended. */
  function unfinishedRun(): SearchRun {
    pause();
    if (!run || run.result) run = new SearchRun(drawing, grid, settings);
    return run;
  }

  function play(isAtOnce: boolean): void {
    const own = unfinishedRun();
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

  /** Once there is a search on show, it follows each edit at once. Smoothing needs one. */
  function followEdit(): void {
    rebuildGrid();
    if (!run && settings.smoothing === "off") return;
    run = undefined;
    play(true);
  }

  function clear(): void {
    drawing.ground.fill("open");
    run = undefined;
    pause();
    followEdit();
    keepInAddress();
  }

  function change(name: keyof Settings, value: string): void {
    Object.assign(settings, { [name]: value });
    rebuildGrid();
    keepInAddress();
    redraw();
  }

  const renderTool = ([tool, label]: [string, string]): TemplateResult => {
    const choose = (): void => {
      editor.tool = tool as Ground;
      redraw();
    };
    return html`<button class="button tool ${tool}" aria-pressed=${editor.tool === tool} @click=${choose}>${label}</button>`;
  };

  const renderSwitch = (label: string, name: "flowField" | "smoothing"): TemplateResult => {
    const toggle = (): void => {
      change(name, settings[name] === "on" ? "off" : "on");
      if (!run) followEdit();
    };
    return html`<label class="switch"><input type="checkbox" .checked=${settings[name] === "on"} @change=${toggle} />${label}</label>`;
  };

  const renderSetting = (label: string, name: keyof Settings, isUnused: boolean = false): TemplateResult => {
    const choose = (value: string): void => {
      change(name, value);
      run = undefined;
      play(false);
    };
    return renderSelect(
      label,
      isUnused ? "none" : settings[name],
      Object.entries(CHOICES[name]),
      choose,
      isUnused,
    );
  };

  const render = (): TemplateResult => {
    const isPlaying = frame !== undefined;
    const resume = run && !run.result ? "Go on" : "Search";
    const isSmoothed = settings.smoothing === "on" && run?.result?.status === "solved";
    const overlays = { run, flowField, waypoints: isSmoothed ? grid.smoothPath(run!.path) : undefined };
    return html`
      <div class="paths" style="--map-ratio: ${drawing.width / drawing.height}">
        <h1 class="unseen">Path finding</h1>
        <div class="editor">
          <div class="buttons" role="group" aria-label="Drawing">
            ${Object.entries(TOOLS).map(renderTool)}<button class="button" @click=${clear}>Clear</button>
          </div>
          ${editor.render(overlays)}
        </div>
        <div class="side">
          <div class="buttons">
            <button class="button primary" @click=${singleClick(isPlaying ? pause : () => play(false))}>${isPlaying ? "Pause" : resume}</button>
            <button class="button" @click=${() => unfinishedRun().step(1)}>Step</button>
          </div>
          <div class="buttons">${renderSwitch("Flow field", "flowField")}${renderSwitch("Smooth the path", "smoothing")}</div>
          ${renderReport(drawing, overlays, isPlaying)}
          <section class="card settings" aria-label="Search">
            ${renderSetting("Algorithm", "algorithm")}
            ${renderSetting("Heuristic", "heuristic", !guidedAlgorithms.includes(settings.algorithm))}
            ${renderSetting("Diagonals", "diagonals")}
            ${renderSelect("Speed", speed, SPEEDS, (chosen) => (speed = chosen))}
          </section>
          <p class="muted" id="map-keys">
            Draw on the map, and drag S and G. Mud costs ${COSTS.mud} steps. By keyboard, the arrows move, Space draws or
            carries an end, and Shift with an arrow draws a line. The page’s address is a link to your drawing.
          </p>
        </div>
      </div>`;
  };

  followEdit();
  leaving.addEventListener("abort", pause);
  return { render };
}
