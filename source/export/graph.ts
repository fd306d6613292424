// The graph of `life plot` as an SVG, on white so that it prints.
import type { Credits } from '../formats/pattern';
import { generationIn } from '../timeline/series';
import { describePlot, generationAxis, type Plot, populationTicks, shareOf } from '../view/plot';
import { headingOf, lineOf, PAPER, rounded, SVG_END, svgStart, textOf } from './encoders/svg-markup';

const SIZE = { width: 800, height: 500 };
const [LEFT, TOP, RIGHT, BOTTOM] = [110, 70, 755, 440];
const [AXES, RULES, CURVE] = ['#000000', '#dddddd', '#0b57a4'];
const [FONT_SIZE, DIGIT_WIDTH] = [13, 8];

export function graphSvg(plot: Plot, credits: Credits): Uint8Array {
  const x = (share: number) => rounded(LEFT + share * (RIGHT - LEFT));
  const y = (share: number) => rounded(BOTTOM - share * (BOTTOM - TOP));
  const [across, up] = [generationAxis(plot, plot.last < 1e6 ? 10 : 6), populationTicks(plot, 8)];
  const points = extremesOf(plot.populations, RIGHT - LEFT).map((at) => {
    const share = shareOf(generationIn(plot, at) - plot.first, plot.last - plot.first);
    return `${x(share)} ${y(shareOf(plot.populations[at], plot.greatest))}`;
  });
  const rules = [
    ...across.ticks.map(({ share }) => `M${x(share)} ${TOP}V${BOTTOM + 5}`),
    ...up.map(({ share }) => `M${LEFT - 5} ${y(share)}H${RIGHT}`),
  ];
  const titleX = Math.max(LEFT - 30 - DIGIT_WIDTH * Math.max(...up.map(({ label }) => label.length)), 10);
  const caption = describePlot(plot);
  const parts = [
    svgStart(SIZE, credits, PAPER),
    textOf(headingOf(credits) || 'Population over time', LEFT, 28, 18, 'start'),
    textOf(
      caption,
      LEFT,
      50,
      FONT_SIZE * Math.min((RIGHT - LEFT) / (caption.length * DIGIT_WIDTH), 1),
      'start',
    ),
    lineOf(rules.join(''), RULES, 1),
    lineOf(`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`, AXES, 1),
    // The first point is given twice, so that it shows even if it is the only one.
    lineOf(`M${points[0]}L${points.join(' ')}`, CURVE, 1.5),
    ...across.ticks.map(({ label, share }) => textOf(label, x(share), BOTTOM + 18, FONT_SIZE)),
    ...up.map(({ label, share }) => textOf(label, LEFT - 9, y(share), FONT_SIZE, 'end')),
    textOf(across.title, x(0.5), BOTTOM + 42, FONT_SIZE),
    `<g transform="rotate(-90)">${textOf('Population', -y(0.5), titleX, FONT_SIZE)}</g>\n`,
    SVG_END,
  ];
  return Buffer.from(parts.join(''));
}

/** In order, the places of the two ends, and of the least and the greatest value in each of some equal stretches. */
function extremesOf(values: readonly bigint[], stretches: number): number[] {
  const places = new Set([0, values.length - 1]);
  const length = Math.ceil(values.length / stretches);
  for (let start = 0; start < values.length; start += length) {
    let [least, greatest] = [start, start];
    for (let at = start; at < Math.min(start + length, values.length); at++) {
      if (values[at] < values[least]) least = at;
      if (values[at] > values[greatest]) greatest = at;
    }
    places.add(least).add(greatest);
  }
  return [...places].sort((a, b) => a - b);
}
