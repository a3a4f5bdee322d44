const ECHO_MS: number = 400;
const ECHO_PX: number = 24;

/**
 * Drops the second half of a double click, tap or Enter if the first has opened or closed a panel: it would
 * press whatever has come to lie there. Listen with it while clicks are captured.
 */
export class EchoGuard implements EventListenerObject {
  readonly #panel: () => string | undefined;
  #last: { click: MouseEvent; panel: string | undefined } | undefined;

  constructor(panel: () => string | undefined) {
    this.#panel = panel;
  }

  handleEvent(click: MouseEvent): void {
    if (!click.isTrusted) return;
    const last = this.#last;
    this.#last = { click, panel: this.#panel() };
    if (!last || last.panel === this.#last.panel) return;
    const { timeStamp, x, y, detail } = last.click;
    // A press by key has no detail, and no place.
    const isNear =
      detail && click.detail ? Math.hypot(click.x - x, click.y - y) < ECHO_PX : detail === click.detail;
    if (click.detail > 1 || (isNear && click.timeStamp - timeStamp < ECHO_MS)) {
      click.preventDefault();
      click.stopPropagation();
    }
  }
}
