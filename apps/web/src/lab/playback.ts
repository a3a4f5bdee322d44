import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type IconName, icon, renderSelect } from "../controls.js";
import { redraw } from "../redraw.js";
import type { Lab } from "./lab.js";

const MS_PER_MOVE: number = 800;
const SPEEDS: readonly string[] = ["0.5", "1", "2", "4", "8"];

/** Plays a list of moves on the lab's board. */
export class Playback {
  moves: readonly string[] = [];
  /** How many of the moves have been played. */
  at: number = 0;
  readonly #lab: Lab;
  #speed: string = "1";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** It starts by itself, unless the player asks for reduced motion. */
  load(moves: readonly string[]): void {
    this.moves = moves;
    this.#seek(0);
    if (moves.length > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#playOn();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    redraw();
  }

  render(): TemplateResult {
    const { length } = this.moves;
    const playing = this.#timer !== undefined;
    const button = (label: string, name: IconName, enabled: boolean, act: () => void): TemplateResult =>
      html`<button class="round ${name}" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && act()}>${icon(name)}</button>`;
    const isWon = this.#lab.element.game?.status === "won";
    const ending = isWon ? "Solved" : length > 0 && this.at === length ? "Not solved" : undefined;
    return html`
      <div class="card line playback ${isWon ? "won" : ""}" role="group" aria-label="Playback">
        ${button("Step back", "back", this.at > 0, () => this.#step(-1))}
        ${button(playing ? "Pause" : "Play the moves", playing ? "pause" : "play", length > 0, () => (playing ? this.pause() : this.#resume()))}
        ${button("Step forward", "forward", this.at < length, () => this.#step(1))}
        <input
          type="range" aria-label="Position" min="0" max=${length} .value=${live(String(this.at))} ?disabled=${length === 0}
          @input=${({ target }: Event) => this.#seek((target as HTMLInputElement).valueAsNumber)}
        />
        <span class="count" ?hidden=${ending !== undefined}>${this.at}/${length}</span>
        <span class="ending" role="status">${ending}</span>
        ${renderSelect(
          "Speed",
          this.#speed,
          SPEEDS,
          (speed) => `${speed}×`,
          (speed) => (this.#speed = speed),
        )}
      </div>`;
  }

  /** The moves around the current one, as the core writes them. */
  renderMoves(): TemplateResult {
    const from = Math.max(0, Math.min(this.at - 20, this.moves.length - 40));
    return html`<ol class="row moves" start=${from + 1} aria-label="Moves">${this.moves
      .slice(from, from + 40)
      .map((move, index) => html`<li aria-current=${from + index === this.at - 1}>${move}</li>`)}</ol>`;
  }

  #resume(): void {
    if (this.at === this.moves.length) this.#seek(0);
    else this.#step(1);
    this.#playOn();
  }

  #playOn(): void {
    if (this.at === this.moves.length) return;
    this.#timer = setTimeout(() => this.#resume(), MS_PER_MOVE / Number(this.#speed));
  }

  #step(by: 1 | -1): void {
    const { element } = this.#lab;
    this.pause();
    this.at += by;
    element.speed = Number(this.#speed);
    if (by > 0) element.play(this.moves[this.at - 1]!);
    else element.undo();
  }

  #seek(at: number): void {
    this.pause();
    this.at = at;
    this.#lab.show(this.moves.slice(0, at));
  }
}
