/** Runs one animation at a time, from 0 to 1. Where the player asks for reduced motion, it runs none. */
export class Tween<T> {
  /** What is being animated, if anything. */
  subject: T | undefined;
  progress: number = 1;
  #frame: number = 0;
  readonly #draw: () => void;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  start(subject: T, durationMs: number): void {
    this.stop();
    if (!(durationMs > 0 && durationMs < Infinity)) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.subject = subject;
    this.progress = 0;
    let began: number | undefined;
    const step = (now: number): void => {
      began ??= now;
      this.progress = (now - began) / durationMs;
      if (this.progress < 1) this.#frame = requestAnimationFrame(step);
      else this.stop();
      this.#draw();
    };
    this.#frame = requestAnimationFrame(step);
  }

  stop(): void {
    if (this.subject) cancelAnimationFrame(this.#frame);
    this.subject = undefined;
    this.progress = 1;
  }
}

export function clamp01(value: number): number {
  return Math.min(1, Math.max(0, value));
}
