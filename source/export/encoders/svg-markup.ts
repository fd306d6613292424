// The elements from which pictures, sheets and graphs are put together. All text is escaped here.
import type { Size } from '../../base/geometry';
import type { Credits } from '../../formats/pattern';
import { metadataOf } from './metadata';

export const [INK, PAPER] = ['#000000', '#ffffff'];
export const SVG_END = '</svg>\n';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const MAX_HEADING = 48;
/** How far the baseline is below the middle of a digit, as a share of the font's size. Not every viewer can centre. */
const BASELINE_DROP = 0.36;

const METADATA_TAGS = {
  Title: (text: string) => `<title>${text}</title>\n`,
  Author: (text: string) =>
    `<metadata><dc:creator xmlns:dc="http://purl.org/dc/elements/1.1/">${text}</dc:creator></metadata>\n`,
};

const escaped = (text: string) => text.replace(/[&<>]/g, (mark) => ENTITIES[mark]);

export const rounded = (length: number) => Math.round(length * 1000) / 1000;

/** Everything up to the background. `attributes` go on the root. */
export function svgStart(
  { width, height }: Size,
  credits: Credits,
  background: string,
  attributes = '',
): string {
  const metadata = metadataOf(credits).map(([keyword, text]) => METADATA_TAGS[keyword](escaped(text)));
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
    `${attributes}>\n${metadata.join('')}` +
    `<rect width="${width}" height="${height}" fill="${background}" stroke="none"/>\n`
  );
}

/** The pattern's name, short enough to head a page. It is empty if there is none. */
export function headingOf({ name }: Credits, length = MAX_HEADING): string {
  const characters = [...(metadataOf({ name })[0]?.[1] ?? '')];
  return characters.slice(0, length).join('') + (characters.length > length ? '...' : '');
}

/** A line of text, with its middle at the height `y`. */
export function textOf(
  text: string,
  x: number,
  y: number,
  size: number,
  anchor = 'middle',
  fill = INK,
): string {
  return (
    `<text x="${rounded(x)}" y="${rounded(y + size * BASELINE_DROP)}" font-family="sans-serif" font-size="${rounded(size)}"` +
    ` text-anchor="${anchor}" fill="${fill}">${escaped(text)}</text>\n`
  );
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}

/** ImageMagick strokes a shape unless it is told not to. */
export function shapeOf(fill: string, outline: string): string {
  return `<path fill="${fill}" stroke="none" d="${outline}"/>\n`;
}

export function lineOf(course: string, color: string, width: number): string {
  return `<path fill="none" stroke="${color}" stroke-width="${rounded(width)}" stroke-linecap="round" stroke-linejoin="round" d="${course}"/>\n`;
}
