import { Box } from 'ink';
import { memo } from 'react';
import { describeGrowth } from '../../analysis/growth/growth';
import { describeRuleRange, describeStats } from '../../analysis/stats';
import { describeVerdict } from '../../analysis/verdict';
import type { Point } from '../../base/geometry';
import { cellCount } from '../../base/numerals';
import type { Credits } from '../../formats/pattern';
import type { Findings } from '../../player/analysis-scheduler';
import type { PlaybackState } from '../../player/playback-state';
import { Label, Paragraph } from '../components/label';
import { interiorOf, Panel, type Scrolling } from '../components/panel';
import { CensusCards } from './census-cards';
import { Chart, ExactFigures, Places, PlaybackContext } from './live-figures';
import type { InfoMode } from './state';

interface Props extends Scrolling {
  readonly playback: PlaybackState;
  readonly mode: InfoMode;
  readonly cursor: Point;
}

const FACTS_WIDTH = 38;
const MIN_CHART_WIDTH = 30;
const MAX_WIDTH = 150;
const MAX_COMMENTS = 60;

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
export function InfoPanel({ playback, ...rest }: Props) {
  const { frame, findings, graph } = playback;
  const hasChart = graph !== undefined && graph.last > graph.first;
  return (
    <PlaybackContext value={playback}>
      <Layout findings={findings} credits={frame.credits} hasChart={hasChart} {...rest} />
    </PlaybackContext>
  );
}

interface LayoutProps extends Omit<Props, 'playback'> {
  readonly findings: Findings;
  readonly credits: Credits;
  readonly hasChart: boolean;
}

/** It is given only what seldom changes, so that Ink need not lay it out for every frame. */
const Layout = memo(function Layout({
  mode: { part, scroll },
  findings,
  credits,
  hasChart,
  cursor,
  ...panel
}: LayoutProps) {
  const width = Math.min(interiorOf(panel.size).columns, MAX_WIDTH);
  const isSideBySide = width >= FACTS_WIDTH + MIN_CHART_WIDTH && !part;
  const factsWidth = isSideBySide ? Math.max(FACTS_WIDTH, width >> 1) : width;
  const { census } = findings;

  return (
    <Panel title={part ? 'The selection, alone' : (credits.name ?? 'This world')} scroll={scroll} {...panel}>
      <Box flexDirection={isSideBySide ? 'row' : 'column'}>
        <Box flexDirection="column" width={factsWidth} paddingRight={1}>
          <Finding findings={findings} isPart={part !== undefined} />
          <Places part={part} cursor={cursor} width={factsWidth - 1} />
        </Box>
        {!part && hasChart && (
          <Box flexDirection="column">
            <Chart width={isSideBySide ? width - factsWidth : width} />
          </Box>
        )}
      </Box>
      <ExactFigures width={width} />
      {findings.stats?.minRule && <Paragraph width={width}>{describeRuleRange(findings.stats)}</Paragraph>}
      {census && <CensusCards census={census} width={width} />}
      {!part && <About credits={credits} width={width} />}
    </Panel>
  );
});
