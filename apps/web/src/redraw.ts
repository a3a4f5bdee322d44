let draw: (() => void) | undefined;
let queued: boolean = false;

export function onRedraw(listener: () => void): void {
  draw = listener;
}

/** Draws the app again, once, after the current task's changes. */
export function redraw(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    draw?.();
  });
}
