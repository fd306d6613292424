import { useContext } from 'react';
import { withCommas } from '../../base/numerals';
import { DisplayStyleContext } from '../../ui/components/display-style';
import { Bar } from '../../ui/components/live-line';
import { fittingParts, joined, muted, type Span, strong } from '../../ui/components/spans';
import { sizeOf } from '../tally/ranges';
import type { SearchView } from './use-search';

const GAP = '  ';

const STATUS = {
  searching: strong('▶ Searching', 'accent'),
  finished: strong('Finished', 'accent'),
  failed: strong('Stopped: q says why', 'error'),
};

/** The first unit that there are two of is used. */
const UNITS = [
  ['days', 86_400],
  ['hours', 3600],
  ['min', 60],
] as const;

function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ['s', 1];
  return `${withCommas(Math.ceil(seconds / length))} ${unit}`;
}

/** How far the search has come, how fast it goes and what it searches. As the window narrows, the least important parts go. */
export function ProgressBar({ view, width }: { readonly view: SearchView; readonly width: number }) {
  const { isAscii } = useContext(DisplayStyleContext);
  const { tally, left, soupsPerSecond, isEndless, status } = view;
  const soups = sizeOf(tally.ranges);
  const rate = soupsPerSecond < 10 ? soupsPerSecond.toPrecision(2) : withCommas(Math.round(soupsPerSecond));
  const hasEnd = !isEndless && status === 'searching';

  const candidates: [rank: number, span: Span | false][] = [
    [0, STATUS[status]],
    [0, { text: `${withCommas(soups)}${hasEnd ? ` of ${withCommas(soups + left)}` : ''} soups` }],
    [1, soupsPerSecond > 0 && { text: `${rate} a second` }],
    [2, hasEnd && soupsPerSecond > 0 && { text: `${duration(left / soupsPerSecond)} left` }],
    [
      3,
      tally.unsettled.length > 0 && {
        text: `${withCommas(tally.unsettled.length)} unsettled`,
        role: 'warning',
      },
    ],
    [5, muted(`${withCommas(tally.census.size)} kinds`)],
    [4, muted(`${tally.rule} ${tally.symmetry}`)],
  ];
  const parts = candidates.flatMap(([rank, span]) => (span ? { rank, spans: [span] } : []));
  return (
    <Bar kind="statusBar" spans={joined(fittingParts(parts, width - 1, GAP, isAscii), GAP)} width={width} />
  );
}
