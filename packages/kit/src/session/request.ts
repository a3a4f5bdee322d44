import type { Abortable } from "../solving/job.js";

type Signal = NonNullable<Abortable["signal"]>;

declare const AbortController: new () => { signal: Signal; abort(): void };

/** One question to a solver. Once it is cancelled, its answer is `null`, whatever the solver does. */
export class Request<Answer> {
  readonly answer: Promise<Answer | null>;
  cancel!: () => void;

  /**
   * @param settle Hears the answer or the error first, unless the request was cancelled.
   * @param hurry Ends the work early, with the best that the solver has.
   */
  constructor(
    work: (signal: Signal) => Promise<Answer>,
    settle: (answer: Answer | undefined, error: unknown) => void,
    hurry?: Signal,
  ) {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    if (hurry?.aborted) abort();
    hurry?.addEventListener("abort", abort);
    let isCancelled = false;
    this.answer = new Promise(
      (resolve: (answer: Answer | null) => void, reject: (error: unknown) => void) => {
        this.cancel = (): void => {
          isCancelled = true;
          abort();
          resolve(null);
        };
        const finish = (answer: Answer | undefined, error: unknown): void => {
          hurry?.removeEventListener("abort", abort);
          if (isCancelled) return;
          if (answer) resolve(answer);
          else reject(error);
          settle(answer, error);
        };
        work(controller.signal).then(
          (answer: Answer): void => finish(answer, null),
          (error: unknown): void => finish(undefined, error),
        );
      },
    );
  }
}
