import type { Lock, Look, Pin } from "./lock.js";

/** The share of the canvas that the frame takes on each side. */
const FRAME: number = 0.06;

/** Draws a lock's plate and pins. */
export function draw(canvas: HTMLCanvasElement, lock: Lock): void {
  const pen = canvas.getContext("2d")!;
  pen.reset();
  pen.scale(canvas.width, canvas.height);
  pen.fillStyle = "#222934";
  pen.strokeStyle = lock.isOpen() ? "#e0b64f" : "#4c5666";
  pen.lineWidth = 0.014;
  pen.roundRect(0.01, 0.01, 0.98, 0.98, FRAME);
  pen.fill();
  pen.stroke();
  const pitch = (1 - 2 * FRAME) / lock.side;
  for (let row = 0; row < lock.side; row++) {
    for (let column = 0; column < lock.side; column++) {
      pen.save();
      pen.translate(FRAME + (column + 0.5) * pitch, FRAME + (row + 0.5) * pitch);
      pen.scale(pitch / 100, pitch / 100);
      drawPin(pen, lock.look([row, column]));
      pen.restore();
    }
  }
}

function drawPin(pen: CanvasRenderingContext2D, { fill, label, ringed }: Look): void {
  const circle = (radius: number): Path2D => {
    const path = new Path2D();
    path.arc(0, 0, radius, 0, 2 * Math.PI);
    return path;
  };
  pen.fillStyle = fill;
  pen.fill(circle(35));
  pen.strokeStyle = "#ece6d8";
  pen.lineWidth = 4;
  if (ringed) pen.stroke(circle(44));
  pen.fillStyle = "#14181f";
  pen.font = "bold 32px Georgia, serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(label ?? "", 0, 2);
}

/** The pin nearest to a pointer. */
export function pinAt(canvas: HTMLCanvasElement, lock: Lock, event: PointerEvent): Pin {
  const line = (share: number): number =>
    Math.min(lock.side - 1, Math.max(0, Math.floor(((share - FRAME) / (1 - 2 * FRAME)) * lock.side)));
  return [line(event.offsetY / canvas.clientHeight), line(event.offsetX / canvas.clientWidth)];
}
