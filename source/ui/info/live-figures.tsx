// The lines of the info panel that change with every frame.
import { createContext, useContext } from 'react';
import type { Point } from '../../base/geometry';
import { dimensions, shortened, withCommas } from '../../base/numerals';
import type { Snapshot } from '../../engine/world';
import type { PlaybackState } from '../../player/playback-state';
import { populationChart } from '../../view/chart';
import { DisplayStyleContext } from '../components/display-style';
import { LiveLines } from '../components/live-line';
import { muted, type Span } from '../components/spans';

export const PlaybackContext = createContext<Partial<PlaybackState>>({});

interface Props {
  readonly width: number;
}

const CHART_ROWS = 3;

const placeOf = ({ x, y }: Point) => `(${shortened(x, 9)}, ${shortened(y, 9)})`;

/** Where the live cells of the world or of a `part` are, and where the cursor is. */
export function Places({
  part,
  cursor,
  width,
}: Props & { readonly part?: Snapshot; readonly cursor: Point }) {
  const { liveBox } = useContext(PlaybackContext);
  const box = part ? part.board.bounds() : liveBox;
  const lines = [
    [muted('Box now '), { text: box ? `${dimensions(box)} at ${placeOf(box)}` : 'none' }],
    [muted('Cursor '), { text: placeOf(cursor) }],
  ];
  return <LiveLines lines={lines} width={width} />;
}

export function Chart({ width }: Props) {
  const { graph } = useContext(PlaybackContext);
  const { isAscii } = useContext(DisplayStyleContext);
  if (!graph) return null;
  const [least, greatest, first, last] = [graph.least, graph.greatest, graph.first, graph.last].map(
    (figure) => shortened(BigInt(figure), 9),
  );
  const lines = [
    ...populationChart(graph, width, CHART_ROWS, isAscii).map((text): Span[] => [{ text, role: 'accent' }]),
    [muted(`Population from ${least} to ${greatest}`)],
    [muted(`${graph.isSampled ? 'sampled from' : 'over'} generations ${first} to ${last}`)],
  ];
  return <LiveLines lines={lines} width={width} />;
}

/** Every digit of the numbers that the status bar has had to shorten. */
export function ExactFigures({ width }: Props) {
  const { generation = 0n, population = 0n } = useContext(PlaybackContext).frame ?? {};
  const lines = Object.entries({ Generation: generation, Population: population })
    .filter(([, value]) => withCommas(value) !== shortened(value))
    .flatMap(
      ([label, value]) => `${label} ${withCommas(value)}`.match(new RegExp(`.{1,${width}}`, 'g')) ?? [],
    );
  return <LiveLines lines={lines.map((text) => [{ text }])} width={width} />;
}
