// A scene as an SVG: a path of rectangles for each colour, under lines of the background that set large cells apart.
import type { Credits } from '../../formats/pattern';
import { hexOf } from '../../view/color';
import { shownColors } from '../../view/encoders/pixels';
import { COLOR } from '../../view/palette';
import type { Scene } from '../../view/scene';
import { type Framing, gapsOf } from '../framing';
import { metadataOf } from './metadata';

/** Each band of so many rows has paths of its own, since XML parsers refuse an attribute of many megabytes. */
const BAND_ROWS = 32;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const METADATA_TAGS = {
  Title: (text: string) => `<title>${text}</title>\n`,
  Author: (text: string) =>
    `<metadata><dc:creator xmlns:dc="http://purl.org/dc/elements/1.1/">${text}</dc:creator></metadata>\n`,
};

export function* svgParts(scene: Scene, framing: Framing, credits: Credits): Generator<Uint8Array> {
  const { width, height } = framing.size;
  const background = hexOf(scene.image.colors[COLOR.none]);
  const { gap, inset } = gapsOf(scene, framing);
  const fills = [...shownColors(scene, framing.dotSide, gap)].map((color) =>
    hexOf(scene.image.colors[color]),
  );
  const metadata = metadataOf(credits).map(([keyword, text]) =>
    METADATA_TAGS[keyword](text.replace(/[&<>]/g, (mark) => ENTITIES[mark])),
  );
  yield Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` shape-rendering="crispEdges">\n${metadata.join('')}` +
      `<rect width="${width}" height="${height}" fill="${fills[COLOR.none]}" stroke="none"/>\n` +
      `<g transform="scale(${framing.dotSide})">\n`,
  );
  for (let top = 0; top < scene.image.height; top += BAND_ROWS) yield Buffer.from(bandOf(scene, top, fills));
  yield Buffer.from(`</g>\n${gap > 0 ? pathOf(background, gridOf(framing, gap, inset)) : ''}</svg>\n`);
}

/** A rectangle for each run of dots that are not filled like the dead ones. */
function bandOf({ image: { pixels, width, height } }: Scene, top: number, fills: readonly string[]): string {
  const outlines = new Map<string, string>();
  for (let y = top; y < Math.min(top + BAND_ROWS, height); y++) {
    for (let x = 0, end = 0; x < width; x = end) {
      const fill = fills[pixels[y * width + x]];
      while (end < width && fills[pixels[y * width + end]] === fill) end++;
      if (fill !== fills[COLOR.none])
        outlines.set(fill, (outlines.get(fill) ?? '') + rectangle(x, y, end - x, 1));
    }
  }
  return [...outlines].map(([fill, outline]) => pathOf(fill, outline)).join('');
}

function gridOf({ dotSide, size: { width, height } }: Framing, gap: number, inset: number): string {
  const startsAlong = (length: number) =>
    Array.from({ length: length / dotSide + 1 }, (_, line) => line * dotSide + inset - gap);
  const columns = startsAlong(width).map((x) => rectangle(x, 0, gap, height));
  return [...columns, ...startsAlong(height).map((y) => rectangle(0, y, width, gap))].join('');
}

function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}

/** ImageMagick strokes a shape unless it is told not to. */
function pathOf(fill: string, outline: string): string {
  return `<path fill="${fill}" stroke="none" d="${outline}"/>\n`;
}
