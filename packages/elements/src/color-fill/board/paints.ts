import type { Swatch } from "../palette.js";

/** A colour as the page's styles resolve it, ready for a canvas. */
export interface Paint {
  style: string;
  rgb: Uint8ClampedArray;
  /** The colour's symbol, at the size of one cell. */
  symbol: OffscreenCanvas;
}

/** Draws in a box of 24 by 24, onto a canvas of one cell. */
export function createSprite(
  side: number,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): OffscreenCanvas {
  const sprite = new OffscreenCanvas(Math.ceil(side), Math.ceil(side));
  const context = sprite.getContext("2d")!;
  context.scale(side / 24, side / 24);
  draw(context);
  return sprite;
}

// A theme may give any CSS colour, so the browser does the parsing.
function toRgb(style: string): Uint8ClampedArray {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  context.fillStyle = style;
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data;
}

export function createPaint(swatch: Swatch, style: string, side: number): Paint {
  const rgb = toRgb(style);
  const dark = 0.3 * rgb[0]! + 0.59 * rgb[1]! + 0.11 * rgb[2]! < 135;
  const symbol = createSprite(side, (context) => {
    if (swatch.shape) {
      context.fillStyle = dark ? "#ffffff8c" : "#00000061";
      context.transform(0.5, 0, 0, 0.5, 6, 6);
      context.fill(new Path2D(swatch.shape), "evenodd");
    } else {
      context.fillStyle = dark ? "#fff" : "#000000d0";
      context.font = "700 14px system-ui, sans-serif";
      context.textAlign = "center";
      context.fillText(swatch.color, 12, 17);
    }
  });
  return { style, rgb, symbol };
}
