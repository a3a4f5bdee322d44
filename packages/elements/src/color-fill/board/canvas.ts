import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { Tween } from "../../shared/tween.js";
import { renderBoardText } from "../../shared/widgets.js";
import type { ColorFillMessages } from "../messages.js";
import { swatchesOf } from "../palette.js";
import type { Scene } from "../scene.js";
import { type BoardInput, paintStyle } from "../swatches.js";
import { Painter } from "./painter.js";
import { durationOf, type Wave } from "./wave.js";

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
  #painter: Painter | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  animate(wave?: Wave, speed: number = 1): void {
    this.#tween.play(wave, wave && durationOf(wave) / speed);
  }

  // The hidden swatches turn custom properties into colours, and their transitions report a change of theme.
  render(scene: Scene, input: BoardInput, text: ColorFillMessages): TemplateResult {
    this.#scene = scene;
    const { board, setup } = scene.game;
    const label = text.board(board.length, board[0]!.length);
    const isTall = board.length >= 1.6 * board[0]!.length && setup.colors.length <= 8;
    const choose = (event: MouseEvent): void => {
      const color = this.#colorAt(event);
      if (color) input.choose(color);
    };
    return html`
      <div class="stage ${isTall ? "tall" : ""}">
        <div class="board ${isShaped(scene) ? "shaped" : ""}" part="board">
          <canvas
            role="img"
            aria-label=${label}
            @pointermove=${(event: PointerEvent) => event.pointerType === "mouse" && input.point(this.#colorAt(event))}
            @pointerleave=${() => input.point(undefined)}
            @click=${choose}
          ></canvas>
          <span class="probes unseen" @transitionend=${() => this.#host.requestUpdate()}>
            ${swatchesOf(setup.colors).map((swatch) => html`<i style=${paintStyle(swatch)}></i>`)}
            <i class="plate"></i>
          </span>
        </div>
        ${renderBoardText(label, board, text)}
      </div>`;
  }

  hostUpdated(): void {
    const { isConnected, renderRoot } = this.#host;
    if (!this.#scene || !isConnected) return;
    const canvas = renderRoot.querySelector("canvas")!;
    // Another layout has another canvas, which is drawn once it has its size.
    if (canvas !== this.#canvas) this.#followSize(canvas);
    else if (canvas.width > 0 && canvas.height > 0) {
      const probes = renderRoot.querySelectorAll(".probes i");
      const styles = Array.from(probes, (probe) => getComputedStyle(probe).backgroundColor);
      this.#painter = new Painter(
        canvas,
        this.#scene,
        styles,
        isShaped(this.#scene) ? styles.at(-1) : undefined,
      );
      this.#draw();
    }
  }

  hostDisconnected(): void {
    this.#tween.play();
    this.#resizes?.disconnect();
    this.#canvas = undefined;
  }

  #followSize(canvas: HTMLCanvasElement): void {
    this.#canvas = canvas;
    this.#resizes?.disconnect();
    this.#resizes = new ResizeObserver(([entry]) => {
      canvas.width = Math.round(entry!.contentRect.width * devicePixelRatio);
      canvas.height = Math.round(entry!.contentRect.height * devicePixelRatio);
      this.#host.requestUpdate();
    });
    this.#resizes.observe(canvas);
  }

  #colorAt({ offsetX, offsetY }: MouseEvent): string | undefined {
    const scale = this.#canvas!.width / this.#canvas!.clientWidth;
    const cell = this.#painter?.grid.cellAt(offsetX * scale, offsetY * scale);
    const color = cell && this.#scene!.game.board[cell[0]]![cell[1]];
    return color === "." ? undefined : color;
  }

  #draw(): void {
    this.#painter?.draw(this.#tween.subject, this.#tween.progress);
  }
}
