import { Box } from 'ink';
import { memo, useContext } from 'react';
import { describeGrowth } from '../../analysis/growth/growth';
import { describeRuleRange, describeStats } from '../../analysis/stats';
import { describeVerdict } from '../../analysis/verdict';
import type { Point } from '../../base/geometry';
import { dimensions, shortened, withCommas } from '../../base/numerals';
import type { Credits } from '../../formats/pattern';
import type { Findings } from '../../player/analysis-scheduler';
import type { PlaybackState } from '../../player/playback-state';
import type { PopulationGraph } from '../../timeline/population-log';
import { populationChart } from '../../view/chart';
import { DisplayStyleContext } from '../shared/display-style';
import { Label, Paragraph } from '../shared/label';
import { LiveLine } from '../shared/live-line';
import { interiorOf, Panel, type Scrolling } from '../shared/panel';
import { cellCount, muted } from '../shared/spans';
import { CensusCards } from './census-cards';
import type { InfoMode } from './state';

interface Props extends Scrolling {
  readonly playback: PlaybackState;
  readonly mode: InfoMode;
  readonly cursor: Point;
}

const CHART_ROWS = 3;
const FACTS_WIDTH = 38;
const MIN_CHART_WIDTH = 30;
const MAX_WIDTH = 150;
const MAX_COMMENTS = 60;

const placeOf = ({ x, y }: Point) => `(${shortened(x, 9)}, ${shortened(y, 9)})`;

function Chart({ graph, width }: { readonly graph: PopulationGraph; readonly width: number }) {
  const rows = populationChart(graph, width, CHART_ROWS, useContext(DisplayStyleContext).isAscii);
  const [least, greatest, first, last] = [graph.least, graph.greatest, graph.first, graph.last].map(
    (figure) => shortened(BigInt(figure), 9),
  );
  return (
    <Box flexDirection="column">
      {[...rows.entries()].map(([row, bars]) => (
        <LiveLine key={row} spans={[{ text: bars, role: 'accent' }]} width={width} />
      ))}
      <LiveLine spans={[muted(`Population from ${least} to ${greatest}`)]} width={width} />
      <LiveLine
        spans={[muted(`${graph.isSampled ? 'sampled from' : 'over'} generations ${first} to ${last}`)]}
        width={width}
      />
    </Box>
  );
}

interface FindingProps {
  readonly findings: Findings;
  readonly isPart: boolean;
}

const Finding = memo(function Finding({ findings, isPart }: FindingProps) {
  const { verdict, growth, stats, isTooLargeForCensus } = findings;
  if (growth) {
    const gain = `Gains ${cellCount(growth.cells)} a period`;
    return (
      <>
        <Label tone="accent" bold>
          {describeGrowth(growth)}
        </Label>
        <Label>{growth.output ? `${gain}, as these:` : `${gain}, in one trail`}</Label>
      </>
    );
  }
  if (!verdict) return <Label>{isPart ? 'Not shown to settle.' : 'Not shown to have settled yet.'}</Label>;
  const size = verdict.kind === 'extinct' ? '' : `, with ${cellCount(verdict.population)}`;
  return (
    <>
      <Label tone="accent" bold>
        {describeVerdict(verdict) + size}
      </Label>
      {stats && (
        <Box flexWrap="wrap" columnGap={2}>
          {describeStats(stats).map((figure) => (
            <Label key={figure}>{figure}</Label>
          ))}
        </Box>
      )}
      {isTooLargeForCensus && <Label tone="muted">Too large for a census.</Label>}
    </>
  );
});

interface ExactProps {
  readonly label: string;
  readonly value: bigint;
  readonly width: number;
}

/** Every digit of a number that the status bar has had to shorten. */
function Exact({ label, value, width }: ExactProps) {
  if (withCommas(value) === shortened(value)) return null;
  const lines = `${label} ${withCommas(value)}`.match(new RegExp(`.{1,${width}}`, 'g')) ?? [];
  return [...lines.entries()].map(([row, text]) => <LiveLine key={row} spans={[{ text }]} width={width} />);
}

interface AboutProps {
  readonly credits: Credits;
  readonly width: number;
}

const About = memo(function About({ credits: { author, comments = [] }, width }: AboutProps) {
  const lines = [...(author ? [`By ${author}`] : []), ...comments.slice(0, MAX_COMMENTS)];
  return [...lines.entries()].map(([index, text]) => (
    <Paragraph key={index} tone="muted" width={width}>
      {text}
    </Paragraph>
  ));
});

/** What the world has become, how it got there, and what its file says of it. */
export function InfoPanel({ mode: { part, scroll }, playback, cursor, ...panel }: Props) {
  const { frame, findings, graph, liveBox } = playback;
  const width = Math.min(interiorOf(panel.size).columns, MAX_WIDTH);
  const isSideBySide = width >= FACTS_WIDTH + MIN_CHART_WIDTH && !part;
  const factsWidth = isSideBySide ? Math.max(FACTS_WIDTH, width >> 1) : width;
  const box = part ? part.board.bounds() : liveBox;
  const { census } = findings;

  return (
    <Panel
      title={part ? 'The selection, alone' : (frame.credits.name ?? 'This world')}
      scroll={scroll}
      {...panel}
    >
      <Box flexDirection={isSideBySide ? 'row' : 'column'}>
        <Box flexDirection="column" width={factsWidth} paddingRight={1}>
          <Finding findings={findings} isPart={part !== undefined} />
          <LiveLine
            spans={[muted('Box now '), { text: box ? `${dimensions(box)} at ${placeOf(box)}` : 'none' }]}
            width={factsWidth - 1}
          />
          <LiveLine spans={[muted('Cursor '), { text: placeOf(cursor) }]} width={factsWidth - 1} />
        </Box>
        {!part && graph && graph.last > graph.first && (
          <Chart graph={graph} width={isSideBySide ? width - factsWidth : width} />
        )}
      </Box>
      <Exact label="Generation" value={frame.generation} width={width} />
      <Exact label="Population" value={frame.population} width={width} />
      {findings.stats?.minRule && <Paragraph width={width}>{describeRuleRange(findings.stats)}</Paragraph>}
      {census && <CensusCards census={census} width={width} />}
      {!part && <About credits={frame.credits} width={width} />}
    </Panel>
  );
}
