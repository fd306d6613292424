// A scene as an SVG: a path of rectangles for each colour, under lines that set large cells apart.
import type { Credits } from '../../formats/pattern';
import { hexOf, isLight } from '../../view/color';
import { shownColors } from '../../view/encoders/pixels';
import type { Image } from '../../view/image';
import { COLOR } from '../../view/palette';
import type { Scene } from '../../view/scene';
import { type Framing, gapsOf, rulingOf } from '../framing';
import { INK, PAPER, rectangle, SVG_END, shapeOf, svgStart, textOf } from './svg-markup';

/** Each band of so many rows has paths of its own, since XML parsers refuse an attribute of many megabytes. */
const BAND_ROWS = 32;

/** Numbers to write in cells, each after its dot. */
type CellNumbers = Iterable<readonly [dot: number, number: number]>;

export function* svgParts(
  scene: Scene,
  framing: Framing,
  credits: Credits,
  counts: CellNumbers = [],
): Generator<string> {
  const { dotSide, size, isRuled } = framing;
  const { colors } = scene.image;
  const { gap, inset } = gapsOf(scene, framing);
  const image = {
    ...scene.image,
    colors: [...shownColors(scene, dotSide, gap)].map((color) => colors[color]),
  };
  yield svgStart(size, credits, hexOf(image.colors[COLOR.none]), ' shape-rendering="crispEdges"');
  yield* cellParts(image, dotSide);
  if (gap > 0) yield shapeOf(hexOf(colors[COLOR.none]), gapLines(framing, gap, inset));
  if (isRuled) {
    const lines = rulingOf(framing).map(({ left, top, right, bottom }) =>
      rectangle(left, top, right - left, bottom - top),
    );
    yield shapeOf(hexOf(colors[COLOR.edge]), lines.join(''));
  }
  yield* numberParts(counts, image, dotSide);
  yield SVG_END;
}

/** A square of this side for each pixel that is not in the background's colour. */
export function* cellParts(image: Image, side: number): Generator<string> {
  const fills = image.colors.map(hexOf);
  yield `<g transform="scale(${side})">\n`;
  for (let top = 0; top < image.height; top += BAND_ROWS) yield bandOf(image, top, fills);
  yield '</g>\n';
}

/** Each number is black or white, whichever stands out from its cell. */
export function* numberParts(
  numbers: CellNumbers,
  { width, pixels, colors }: Image,
  side: number,
): Generator<string> {
  for (const [dot, number] of numbers) {
    const [x, y] = [(dot % width) + 0.5, Math.floor(dot / width) + 0.5];
    const size = side * Math.min(0.6, 1.3 / String(number).length);
    yield textOf(
      String(number),
      x * side,
      y * side,
      size,
      'middle',
      isLight(colors[pixels[dot]]) ? INK : PAPER,
    );
  }
}

/** A rectangle for each run of dots that are not filled like the dead ones. */
function bandOf({ pixels, width, height }: Image, top: number, fills: readonly string[]): string {
  const outlines = new Map<string, string>();
  for (let y = top; y < Math.min(top + BAND_ROWS, height); y++) {
    for (let x = 0, end = 0; x < width; x = end) {
      const fill = fills[pixels[y * width + x]];
      while (end < width && fills[pixels[y * width + end]] === fill) end++;
      if (fill !== fills[COLOR.none])
        outlines.set(fill, (outlines.get(fill) ?? '') + rectangle(x, y, end - x, 1));
    }
  }
  return [...outlines].map(([fill, outline]) => shapeOf(fill, outline)).join('');
}

function gapLines({ dotSide, size: { width, height } }: Framing, gap: number, inset: number): string {
  const startsAlong = (length: number) =>
    Array.from({ length: length / dotSide + 1 }, (_, line) => line * dotSide + inset - gap);
  const columns = startsAlong(width).map((x) => rectangle(x, 0, gap, height));
  return [...columns, ...startsAlong(height).map((y) => rectangle(0, y, width, gap))].join('');
}
