const DOUBLE_CLICK_MS: number = 500;
const DOUBLE_CLICK_PX: number = 24;

/**
 * Drops the second half of a double click, tap or Enter if the first has opened or closed a panel: it would
 * press whatever has come to lie there. For the same reason, an Enter that is held down presses only once.
 */
export class DoubleClickGuard {
  readonly #panel: () => string | undefined;
  #last: { click: MouseEvent; panel: string | undefined } | undefined;

  constructor(host: HTMLElement, panel: () => string | undefined) {
    this.#panel = panel;
    host.addEventListener("click", (click) => this.#check(click), true);
    host.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && event.repeat && event.preventDefault(),
      true,
    );
    // Whoever has typed anything else in between means the next press.
    for (const type of ["keydown", "input"]) {
      host.addEventListener(type, (event) => {
        if (!["Enter", " "].includes((event as KeyboardEvent).key)) this.#last = undefined;
      });
    }
  }

  #check(click: MouseEvent): void {
    if (!click.isTrusted) return;
    const last = this.#last;
    this.#last = { click, panel: this.#panel() };
    if (!last || last.panel === this.#last.panel) return;
    const { timeStamp, x, y, detail } = last.click;
    // A press by key has no detail, and no place.
    const isNear =
      detail && click.detail
        ? Math.hypot(click.x - x, click.y - y) < DOUBLE_CLICK_PX
        : detail === click.detail;
    if (click.detail > 1 || (isNear && click.timeStamp - timeStamp < DOUBLE_CLICK_MS)) {
      click.preventDefault();
      click.stopPropagation();
    }
  }
}
