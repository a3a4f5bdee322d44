import type { Cell } from "@puzzles/colorfill-core";
import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { Tween } from "../../shared/tween.js";
import { cssColor, swatchesOf } from "../palette.js";
import { Grid } from "./grid.js";
import { createPaint } from "./paints.js";
import { drawScene, type Look, type Scene } from "./scene.js";
import { PLATE_RIM } from "./tiles.js";
import { durationOf, type Wave } from "./wave.js";

export interface BoardInput {
  /** `dim` is for a steady pointer. Under one that passes or taps, the board would flicker. */
  point(color: string | undefined, dim?: boolean): void;
  choose(color: string): void;
}

function isShaped({ game }: Scene): boolean {
  return game.board.some((row) => row.includes("."));
}

/** Keeps the element's canvas in step with a scene, with its own size, and with the page's theme. */
export class BoardCanvas implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #tween: Tween<Wave> = new Tween(() => this.#draw());
  #resizes: ResizeObserver | undefined;
  #canvas: HTMLCanvasElement | undefined;
  #scene: Scene | undefined;
  #look: (Look & { key: string }) | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  animate(wave: Wave | undefined, speed: number): void {
    if (wave) this.#tween.start(wave, durationOf(wave) / speed);
    else this.#tween.stop();
  }

  // The hidden swatches turn custom properties into colours, and their transitions report a change of theme.
  render(scene: Scene, label: string, input: BoardInput): TemplateResult {
    this.#scene = scene;
    const choose = (event: MouseEvent): void => {
      const color = this.#colorAt(event);
      if (color) input.choose(color);
    };
    return html`
      <div class="board ${isShaped(scene) ? "shaped" : ""}" part="board">
        <canvas
          role="img"
          aria-label=${label}
          @pointermove=${(event: PointerEvent) => event.pointerType === "mouse" && input.point(this.#colorAt(event))}
          @pointerleave=${() => input.point(undefined)}
          @click=${choose}
        ></canvas>
        <span class="probes unseen" @transitionend=${() => this.#refresh()}>
          ${swatchesOf(scene.game.setup.colors).map((swatch) => html`<i style=${styleMap({ "--_paint": cssColor(swatch) })}></i>`)}
          <i class="plate"></i>
        </span>
      </div>`;
  }

  hostUpdated(): void {
    if (!this.#scene || !this.#host.isConnected) return;
    const canvas = this.#host.renderRoot.querySelector("canvas")!;
    if (canvas === this.#canvas) {
      // A wave draws the next frame anyway.
      if (!this.#tween.subject) this.#draw();
      return;
    }
    // Another layout has another canvas.
    this.#resizes?.disconnect();
    this.#canvas = canvas;
    this.#resizes = new ResizeObserver(([entry]) => {
      this.#canvas!.width = Math.round(entry!.contentRect.width * devicePixelRatio);
      this.#canvas!.height = Math.round(entry!.contentRect.height * devicePixelRatio);
      this.#refresh();
    });
    this.#resizes.observe(this.#canvas);
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#tween.stop();
    this.#canvas = undefined;
  }

  #colorAt({ offsetX, offsetY }: MouseEvent): string | undefined {
    const scale = this.#canvas!.width / this.#canvas!.clientWidth;
    const cell: Cell | undefined = this.#look?.grid.cellAt(offsetX * scale, offsetY * scale);
    const color = cell && this.#scene!.game.board[cell[0]]![cell[1]];
    return color === "." ? undefined : color;
  }

  // Every swatch reports the same change, so the redraw is left to one update.
  #refresh(): void {
    this.#look = undefined;
    this.#host.requestUpdate();
  }

  #draw(): void {
    const canvas = this.#canvas;
    const scene = this.#scene!;
    if (!canvas?.width || !canvas.height) return;
    const { board, colors } = scene.game.setup;
    const shaped = isShaped(scene);
    const key = `${board.length} ${board[0]!.length} ${colors} ${shaped}`;
    if (this.#look?.key !== key) {
      const rim = shaped ? PLATE_RIM : undefined;
      const grid = new Grid(board.length, board[0]!.length, canvas.width, canvas.height, rim);
      const probes = this.#host.renderRoot.querySelectorAll(".probes i");
      const styles = Array.from(probes, (probe) => getComputedStyle(probe).backgroundColor);
      const paints = swatchesOf(colors).map((swatch, index) =>
        createPaint(swatch, styles[index]!, grid.side),
      );
      this.#look = { key, grid, paints, plate: shaped ? styles.at(-1) : undefined };
    }
    drawScene(canvas.getContext("2d")!, this.#look, scene, this.#tween.subject, this.#tween.progress);
  }
}
