import type { Viewport } from './camera';
import type { Dots } from './dots';
import { imageOf, shapeArrows } from './encoders/pixels';
import { textBufferOf } from './encoders/text';
import type { PixelBuffer } from './image';
import type { Palette } from './palette';
import { type Overlays, sceneOf } from './scene';
import type { TextBuffer } from './text-buffer';
import { pixelsPerDot, zoomLevel } from './zoom';

/** How dots are to look on the screen. */
interface RenderOptions {
  readonly zoom: number;
  readonly viewport: Viewport;
  readonly palette: Palette;
  /** Whether the terminal shows nothing but ASCII. */
  readonly isAscii: boolean;
  readonly overlays?: Overlays;
}

/** Draws dots for the screen, in two steps: they are coloured, and then encoded as characters or as pixels. */
export function render(dots: Dots, options: RenderOptions): TextBuffer | PixelBuffer {
  const { columns, rows, graphics } = options.viewport;
  if (graphics.kind !== 'pixels') return renderText(dots, options);
  const { width, height } = graphics.characterSize;
  const { side } = pixelsPerDot(options.zoom, graphics.characterSize);
  const scene = sceneOf(dots, options.palette, options.overlays);
  const image = imageOf(scene, side, { width: columns * width, height: rows * height });
  shapeArrows(image, scene, side);
  return { columns, rows, image };
}

export function renderText(
  dots: Dots,
  { zoom, viewport, palette, isAscii, overlays }: RenderOptions,
): TextBuffer {
  return textBufferOf(
    sceneOf(dots, palette, overlays),
    zoomLevel(zoom, viewport.graphics),
    viewport,
    isAscii,
  );
}
