import { draw, pinAt } from "./face.js";
import { floodLock } from "./flood-lock.js";
import type { Lock, Pin } from "./lock.js";
import { slidingLock } from "./sliding-lock.js";

const canvas: HTMLCanvasElement = document.querySelector("canvas")!;
const status: Element = document.querySelector("[role=status]")!;

let locks: readonly Lock[] = [];
let pressed: Pin | undefined;

function current(): Lock | undefined {
  return locks.find((lock: Lock): boolean => !lock.isOpen());
}

function show(): void {
  draw(canvas, current() ?? locks.at(-1)!);
  status.textContent = current()?.instructions() ?? "The vault is open.";
}

function start(seed: string = `${Math.random()}`): void {
  locks = [floodLock(seed), slidingLock(seed)];
  show();
}

canvas.addEventListener("pointerdown", (event: PointerEvent): void => {
  const lock = current();
  canvas.setPointerCapture(event.pointerId);
  pressed = lock && pinAt(canvas, lock, event);
});
canvas.addEventListener("pointerup", (event: PointerEvent): void => {
  const lock = current();
  if (pressed) lock?.drag(pressed, pinAt(canvas, lock, event));
  pressed = undefined;
  show();
});
document.querySelector("#pick")!.addEventListener("click", () => current()?.pick().then(show));
document.querySelector("#again")!.addEventListener("click", () => start());

start(new URLSearchParams(location.search).get("seed") ?? undefined);
