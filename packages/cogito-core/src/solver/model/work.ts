/** A computation that pauses after each short slice, so that it can share a thread with a page. */
export type Work<T> = Generator<void, T, void>;

/** The counts that every part of the tuned solver adds to. Building a table counts nothing. */
export interface Counters {
  expanded: number;
  generated: number;
  /** The boards held by the part that is running. */
  stored: number;
}

/** Does all of the work at once. */
export function complete<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
