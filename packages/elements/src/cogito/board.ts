import { type Game, type RuleTable, ruleTable, type Shift } from "@puzzles/cogito-core";
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { GameFrame } from "../shared/game-frame.js";
import { Tween } from "../shared/tween.js";
import { icon, icons, renderBoardText } from "../shared/widgets.js";
import { arrowOfSwipe, arrowToward, FAR, lineOf, nameOf, placeOf, Typing } from "./arrows.js";
import type { CogitoMessages } from "./messages.js";
import { durationOf, type Motion, netShifts, phasesRun, piecesOf, placePieces, sizeOf } from "./motion.js";
import { renderPicture } from "./picture.js";

type Host = GameFrame<Game, CogitoMessages> & { readonly showsRule: boolean };

const DIRECTIONS: Readonly<Record<string, string>> = { R: "right", L: "left", D: "down", U: "up" };

/** Left to the browser, a quick swipe starts a fling, and the next tap is spent on stopping it. */
const KEEP_TOUCH: EventListenerObject & AddEventListenerOptions = {
  handleEvent: (event) => event.preventDefault(),
  passive: false,
};

function tableOf({ setup }: Game): RuleTable {
  return ruleTable(setup.rule, sizeOf(setup));
}

/** What an arrow comes to in that game. Nothing, where its shifts cancel. */
export function effectOf(game: Game, arrow: string | undefined): Shift[] | undefined {
  const shifts = tableOf(game)[arrow!];
  return shifts && netShifts(shifts, sizeOf(game.setup));
}

/** The numbers of the rows or of the columns, which the rules' texts and the keys go by. */
function renderNumbers(axis: "rows" | "columns", count: number): TemplateResult {
  return html`<div class="line-numbers ${axis}" part="numbers" aria-hidden="true">${Array.from({ length: count }, (_, index) => html`<span>${index + 1}</span>`)}</div>`;
}

/** The board with its arrows: what is sliding, pointed at and focused, and the ways to press. */
export class Board {
  readonly typing: Typing = new Typing((arrow) => this.#host.choose(arrow));
  /** The arrow under the pointer or the focus. */
  pointed: string | undefined;
  readonly #host: Host;
  readonly #tween: Tween<Motion> = new Tween(() => this.#host.requestUpdate());
  #focused: string | undefined;
  #swipeStart: PointerEvent | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get shuffling(): boolean {
    return this.#tween.subject?.kind === "shuffle";
  }

  animate(motion: Motion | undefined): void {
    this.typing.clear();
    this.#tween.play(motion, motion && durationOf(motion) / this.#host.speed);
  }

  /** Handles the keys that press an arrow or go to one, and tells whether this was one. */
  onKey(key: string, game: Game): boolean {
    if (this.typing.read(key, sizeOf(game.setup))) return true;
    const arrows = Object.keys(tableOf(game));
    const next = arrowToward(key, this.#tabStop(arrows), arrows);
    if (next) this.#host.moveFocus(`[data-arrow="${this.#focused ? next : arrows[0]}"]`);
    return next !== undefined;
  }

  render(game: Game): TemplateResult {
    const { text, readonly, showsRule } = this.#host;
    const [rows, columns] = sizeOf(game.setup);
    const arrows = Object.keys(tableOf(game));
    const motion = this.#tween.subject;
    const run = motion ? phasesRun(motion, this.#tween.progress) : 0;
    const previewed = showsRule && !motion ? this.pointed : undefined;
    const picture = renderPicture({
      label: text.board,
      pieces: motion ? placePieces(motion, run) : piecesOf(game.board),
      goal: game.setup.goal,
      sliding: this.shuffling ? [] : motion?.phases[Math.floor(run)],
      previewed: effectOf(game, previewed),
    });
    const tabStop = this.#tabStop(arrows);
    return html`
      <div class="board ${game.status}" part="board" ?inert=${readonly}>
        <div
          class="well"
          part="well"
          @pointerdown=${(event: PointerEvent) => (this.#swipeStart = event.button === 0 ? event : undefined)}
          @pointermove=${(event: PointerEvent) => this.#followSwipe(event, game)}
          @touchmove=${KEEP_TOUCH}
          @pointerup=${() => (this.#swipeStart = undefined)}
          @pointerleave=${() => (this.#swipeStart = undefined)}
        >${picture}</div>
        ${renderNumbers("rows", rows)}${renderNumbers("columns", columns)}
        ${arrows.map((arrow) => this.#renderArrow(arrow, tabStop, motion?.pressed ?? previewed, text))}
      </div>
      ${this.shuffling ? nothing : renderBoardText(text.board, game.board, text)}`;
  }

  #renderArrow(
    arrow: string,
    tabStop: string,
    lit: string | undefined,
    text: CogitoMessages,
  ): TemplateResult {
    const host = this.#host;
    // The first track of the styles' grid holds the lines' numbers.
    const [row, column] = placeOf(arrow).map((place) => (place === FAR ? -2 : place + 2));
    const marks = `${arrow === host.hintedMove ? "hinted" : ""} ${arrow === lit ? "lit" : ""}`;
    // A finger cannot hover, so its first tap previews.
    const press = ({ pointerType }: PointerEvent): void =>
      pointerType === "touch" && host.showsRule && this.pointed !== arrow
        ? this.#point(arrow)
        : host.choose(arrow);
    const focus = ({ target }: Event): void => {
      this.#focused = arrow;
      this.#point((target as Element).matches(":focus-visible") ? arrow : this.pointed);
    };
    return html`
      <button
        class="arrow ${marks}"
        part="arrow arrow-${DIRECTIONS[arrow[0]!]} ${marks}"
        style=${styleMap({ "grid-area": `${row} / ${column}` })}
        data-arrow=${arrow}
        tabindex=${arrow === tabStop ? 0 : -1}
        aria-label=${nameOf(arrow, text)}
        aria-disabled=${host.snapshot!.game.status !== "playing"}
        @click=${press}
        @pointerenter=${(event: PointerEvent) => event.pointerType === "mouse" && this.#point(arrow)}
        @pointerleave=${(event: PointerEvent) => event.pointerType === "mouse" && this.#point(undefined)}
        @focus=${focus}
        @blur=${() => this.#point(undefined)}
      >${icon(icons.arrow)}</button>`;
  }

  /** The one arrow that Tab reaches. The arrow keys reach the others. */
  #tabStop(arrows: readonly string[]): string {
    return arrows.find((arrow) => arrow === this.#focused) ?? arrows[0]!;
  }

  #point(arrow: string | undefined): void {
    this.pointed = arrow;
    this.#host.requestUpdate();
  }

  /** One swipe presses one arrow. */
  #followSwipe(event: PointerEvent, { setup }: Game): void {
    const arrow = this.#swipeStart && arrowOfSwipe(this.#swipeStart, event, sizeOf(setup));
    if (!arrow) return;
    this.#swipeStart = undefined;
    this.#host.choose(
      arrow,
      `${/[RL]/.test(arrow) ? "row" : "column"} ${lineOf(arrow)} has no arrow that way`,
    );
  }
}
