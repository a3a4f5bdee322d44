import { type Game, ruleTable, type Shift } from "@puzzles/cogito-core";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { renderBoardText } from "../shared/board-text.js";
import { Tween } from "../shared/tween.js";
import { type ArrowInput, arrowToward, renderArrow, renderNumbers } from "./arrows.js";
import { Swipe, Typing } from "./gestures.js";
import type { CogitoMessages } from "./messages.js";
import { durationOf, type Motion, netShifts, phasesRun, piecesOf, placePieces, sizeOf } from "./motion.js";
import { renderPicture } from "./picture.js";

export interface BoardView {
  game: Game;
  hinted: string | null | undefined;
  /** Whether the player has asked to see what the arrows do. */
  revealed: boolean;
  readonly: boolean;
  text: CogitoMessages;
}

/** Left to the browser, a quick swipe starts a fling, and the next tap is spent on stopping it. */
const KEEP_TOUCH: EventListenerObject & AddEventListenerOptions = {
  handleEvent: (event) => event.preventDefault(),
  passive: false,
};

/** What an arrow comes to in that game. Nothing, where its shifts cancel. */
export function effectOf({ setup }: Game, arrow: string | undefined): Shift[] | undefined {
  const size = sizeOf(setup);
  const shifts = ruleTable(setup.rule, size)[arrow!];
  return shifts && netShifts(shifts, size);
}

/** The board with its arrows: what is sliding, pointed at and focused, and the ways to press. */
export class Board {
  readonly #host: ReactiveControllerHost;
  readonly #press: (arrow: string, bySwipe?: boolean) => void;
  readonly #tween: Tween<Motion>;
  readonly #swipe: Swipe = new Swipe();
  readonly typing: Typing;
  #pressed: string | undefined;
  #pointed: string | undefined;
  #focused: string | undefined;

  constructor(host: ReactiveControllerHost, press: (arrow: string, bySwipe?: boolean) => void) {
    this.#host = host;
    this.#press = press;
    this.typing = new Typing(press);
    this.#tween = new Tween(() => host.requestUpdate());
  }

  get shuffling(): boolean {
    return this.#tween.subject?.kind === "shuffle";
  }

  /** The arrow under the pointer or the focus. */
  get pointed(): string | undefined {
    return this.#pointed;
  }

  animate(motion: Motion | undefined, speed: number, arrow?: string): void {
    this.#pressed = arrow;
    this.typing.clear();
    if (motion) this.#tween.start(motion, durationOf(motion) / speed);
    else this.#tween.stop();
  }

  /** Handles the keys that press an arrow or go to one, and tells whether this was one. */
  onKey({ key }: KeyboardEvent, game: Game, focus: (selector: string) => void): boolean {
    const size = sizeOf(game.setup);
    if (this.typing.read(key, size)) return true;
    const arrows = Object.keys(ruleTable(game.setup.rule, size));
    const next = arrowToward(key, this.#current(arrows), arrows);
    if (next) focus(`[data-arrow="${this.#focused ? next : arrows[0]}"]`);
    return next !== undefined;
  }

  render({ game, hinted, revealed, readonly, text }: BoardView): TemplateResult {
    const size = sizeOf(game.setup);
    const arrows = Object.keys(ruleTable(game.setup.rule, size));
    const motion = this.#tween.subject;
    const run = motion ? phasesRun(motion, this.#tween.progress) : 0;
    const previewed = revealed && !motion ? this.#pointed : undefined;
    const picture = renderPicture({
      label: text.board,
      pieces: motion ? placePieces(motion, run) : piecesOf(game.board),
      goal: game.setup.goal,
      sliding: this.shuffling ? [] : motion?.phases[Math.floor(run)],
      previewed: effectOf(game, previewed),
    });
    const state = {
      current: this.#current(arrows),
      hinted,
      lit: motion ? this.#pressed : previewed,
      disabled: game.status !== "playing",
    };
    const input = this.#input(revealed);
    const follow = (event: PointerEvent): void => {
      const arrow = this.#swipe.follow(event, size);
      if (arrow) this.#press(arrow, true);
    };
    return html`
      <div class="board ${game.status}" part="board" ?inert=${readonly}>
        <div
          class="well"
          part="well"
          @pointerdown=${(event: PointerEvent) => this.#swipe.begin(event)}
          @pointermove=${follow}
          @touchmove=${KEEP_TOUCH}
          @pointerup=${() => this.#swipe.end()}
          @pointerleave=${() => this.#swipe.end()}
        >${picture}</div>
        ${renderNumbers("rows", size[0])}${renderNumbers("columns", size[1])}
        ${arrows.map((arrow) => renderArrow(arrow, state, input, text))}
      </div>
      ${this.shuffling ? nothing : renderBoardText(text.board, game.board, text)}`;
  }

  #current(arrows: readonly string[]): string {
    return arrows.find((arrow) => arrow === this.#focused) ?? arrows[0]!;
  }

  #input(revealed: boolean): ArrowInput {
    const point = (arrow: string | undefined): void => {
      this.#pointed = arrow;
      this.#host.requestUpdate();
    };
    return {
      point,
      // A finger cannot hover, so its first tap previews.
      press: (arrow, byTouch) =>
        byTouch && revealed && this.#pointed !== arrow ? point(arrow) : this.#press(arrow),
      focus: (arrow) => {
        this.#focused = arrow;
        this.#host.requestUpdate();
      },
    };
  }
}
