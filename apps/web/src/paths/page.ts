import { renderCheckbox } from "@puzzles/elements/form";
import { guidedAlgorithms } from "@puzzles/search";
import { createGrid, type FlowField, type Grid } from "@puzzles/search/grid";
import { html, type TemplateResult } from "lit";
import { showLink } from "../address.js";
import { formatCount, renderReport, renderSelect, singleClick } from "../controls.js";
import { formatLink } from "../links.js";
import type { Page } from "../page.js";
import type { Params } from "../params.js";
import { redraw } from "../redraw.js";
import { COSTS, type Drawing, exampleDrawing, type Ground } from "./drawing.js";
import { fromParams, toParams } from "./link.js";
import { MapEditor } from "./map-editor.js";
import type { Overlays } from "./picture.js";
import { SearchRun } from "./search-run.js";
import { CHOICES, type Settings } from "./settings.js";

const TOOLS: Readonly<Record<Ground, string>> = { wall: "Wall", mud: "Mud", open: "Erase" };
/** Expansions a second. */
const SPEEDS: Readonly<Record<string, number>> = { Slow: 15, Brisk: 120, Fast: 1200, "At once": Infinity };

/** Diagonal steps give a cost a fraction, which tells two long paths apart. */
function formatCost(cost: number | undefined): string {
  return cost?.toLocaleString("en", { maximumFractionDigits: 1 }) ?? "–";
}

function verdictOf(run: SearchRun | undefined, isPlaying: boolean): [title: string, detail: string] {
  if (!run) return ["Ready", "Press Search to watch it expand."];
  const { result } = run;
  if (!result) return [isPlaying ? "Searching" : "Paused", "Tinted cells have been expanded."];
  if (result.status === "unsolvable")
    return ["No path", "The goal is walled off. The line is its best attempt."];
  if (result.status === "stopped") return ["Gave up", result.reason.message];
  const proof = result.optimal ? "Proved cheapest." : "Not proved cheapest.";
  return [`A path of cost ${formatCost(result.cost)}`, proof];
}

/** What the search found, and how much work it did. */
function renderTally(
  drawing: Drawing,
  { run, flowField, waypoints }: Overlays,
  isPlaying: boolean,
): TemplateResult {
  const [title, detail] = verdictOf(run, isPlaying);
  const flowCost = flowField?.costFrom(drawing.cellAt(drawing.ends.start));
  const fromStart = flowCost === Infinity ? "S is cut off." : `From S it costs ${formatCost(flowCost)}.`;
  const details = [
    detail,
    waypoints && `Smoothed from ${run!.path.length} cells to ${waypoints.length} waypoints.`,
    flowField && `The arrows show a cheapest path to G from every cell. ${fromStart}`,
  ];
  const { expanded, generated, stored, lowerBound } = run?.stepper.progress ?? {};
  return renderReport(title, details, {
    Expanded: formatCount(expanded),
    Generated: formatCount(generated),
    Held: formatCount(run?.result?.stats.peakStored ?? stored),
    "Cost at least": formatCost(run?.result?.status === "unsolvable" ? Infinity : lowerBound),
  });
}

/** Opens the page that shows the search library by itself. It lasts until `leaving` aborts. */
export function openPaths(params: Params, leaving: AbortSignal): Page {
  // A narrow screen gets fewer cells, so that a finger can hit one.
  const { settings, drawing = innerWidth < 640 ? exampleDrawing(13, 11) : exampleDrawing(29, 19) } =
    fromParams(params);
  const editor = new MapEditor(drawing, followEdit, keepInAddress);
  let speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? "At once" : "Brisk";
  let grid: Grid;
  let flowField: FlowField | undefined;
  let run: SearchRun | undefined;
  /** The animation frame that is awaited, while the search plays. */
  let frame: number | undefined;

  function keepInAddress(): void {
    showLink(formatLink("paths", toParams(drawing, settings)));
  }

  function rebuildGrid(): void {
    const { width, height, ground, ends } = drawing;
    const costs = ground.map((kind) => COSTS[kind]);
    grid = createGrid({ width, height, costs, diagonals: settings.diagonals });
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
      owed += (SPEEDS[speed]! * Math.min(Math.max(now - last, 1), 100)) / 1000;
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

  const renderSwitch = (label: string, name: "flowField" | "smoothing"): TemplateResult =>
    renderCheckbox(label, settings[name] === "on", (isOn) => {
      change(name, isOn ? "on" : "off");
      if (!run) followEdit();
    });

  const renderSetting = (label: string, name: keyof Settings, isUnused: boolean = false): TemplateResult => {
    const choose = (value: string): void => {
      change(name, value);
      run = undefined;
      play(false);
    };
    const names: Record<string, string> = CHOICES[name];
    const nameOf = (value: string): unknown => names[value];
    const value = isUnused ? "none" : settings[name];
    return renderSelect(label, value, Object.keys(names), nameOf, isUnused ? undefined : choose);
  };

  const render = (): TemplateResult => {
    const isPlaying = frame !== undefined;
    const resume = run && !run.result ? "Go on" : "Search";
    const isSmoothed = settings.smoothing === "on" && run?.result?.status === "solved";
    const waypoints = isSmoothed ? grid.smoothPath(run!.path.map((cell) => drawing.cellAt(cell))) : undefined;
    const overlays = { run, flowField, waypoints };
    return html`
      <div class="grid lab paths" style="--map-ratio: ${drawing.width / drawing.height}">
        <h1 class="unseen">Path finding</h1>
        <div class="column editor">
          <div class="line" role="group" aria-label="Drawing">
            ${Object.entries(TOOLS).map(renderTool)}<button class="button" @click=${clear}>Clear</button>
          </div>
          ${editor.render(overlays)}
        </div>
        <div class="column">
          <div class="line">
            <button class="button primary" @click=${singleClick(isPlaying ? pause : () => play(false))}>${isPlaying ? "Pause" : resume}</button>
            <button class="button" @click=${() => unfinishedRun().step(1)}>Step</button>
          </div>
          <div class="line">${renderSwitch("Flow field", "flowField")}${renderSwitch("Smooth the path", "smoothing")}</div>
          <section class="card column report tally" aria-label="Counts">${renderTally(drawing, overlays, isPlaying)}</section>
          <section class="card grid fields" aria-label="Search">
            ${renderSetting("Algorithm", "algorithm")}
            ${renderSetting("Heuristic", "heuristic", !guidedAlgorithms.includes(settings.algorithm))}
            ${renderSetting("Diagonals", "diagonals")}
            ${renderSelect("Speed", speed, Object.keys(SPEEDS), String, (chosen) => (speed = chosen))}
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
