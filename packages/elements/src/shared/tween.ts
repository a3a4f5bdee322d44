/** Runs one animation at a time, from 0 to 1. Where the player asks for reduced motion, it runs none. */
export class Tween<Subject> {
  /** What is being animated, if anything. */
  subject: Subject | undefined;
  progress: number = 1;
  #frame: number = 0;
  readonly #draw: () => void;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  /** Ends the running animation, and starts that of the subject if there is one. */
  play(subject?: Subject, durationMs: number = 0): void {
    if (this.subject) cancelAnimationFrame(this.#frame);
    const runs =
      subject && durationMs > 0 && durationMs < Infinity && !matchMedia("(prefers-reduced-motion)").matches;
    this.subject = runs ? subject : undefined;
    this.progress = runs ? 0 : 1;
    let began: number | undefined;
    const step = (now: number): void => {
      began ??= now;
      this.progress = (now - began) / durationMs;
      if (this.progress < 1) this.#frame = requestAnimationFrame(step);
      else this.play();
      this.#draw();
    };
    if (runs) this.#frame = requestAnimationFrame(step);
  }
}
