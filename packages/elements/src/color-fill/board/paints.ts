import type { Swatch } from "../palette.js";

/** A colour as the page's styles resolve it, ready for a canvas. */
export interface Paint {
  style: string;
  rgb: readonly number[];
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

/**
 * `style` is a computed `color(srgb r g b)`, so the browser has parsed whatever colour a theme gave. Reading a
 * canvas back would do that too, but fingerprint protection answers it with noise.
 */
export function createPaint(swatch: Swatch, style: string, side: number): Paint {
  const rgb = style
    .split(" ")
    .slice(1, 4)
    .map((channel) => 255 * (Number.parseFloat(channel) || 0));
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
