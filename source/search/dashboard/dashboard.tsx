import { Box, useInput } from 'ink';
import { useContext, useEffect, useMemo } from 'react';
import type { WindowSize } from '../../terminal/events';
import { DisplayStyleContext } from '../../ui/components/display-style';
import { Bar } from '../../ui/components/live-line';
import { accent, muted, type Span } from '../../ui/components/spans';
import type { Host } from '../../ui/host';
import { rowsAboveBars } from '../../ui/layout';
import { rankedCensus } from '../tally/tally';
import { CommonObjects } from './common-objects';
import { withShipsInView } from './object-kinds';
import { ProgressBar } from './progress-bar';
import { cardGridIn, RareObjects } from './rare-objects';
import type { SearchView } from './use-search';

interface Props {
  readonly view: SearchView;
  readonly size: WindowSize;
  readonly host: Host;
  /** The apgcode of the chosen object, which stays chosen as the ranks change. At first the rarest is. */
  readonly chosen?: string;
  onChoose(apgcode: string): void;
  onPlay(soup: number): void;
}

/** The common objects get at least this share of the rows, and whatever the cards leave over. */
const COMMON_SHARE = 1 / 4;

/** The common objects, pictures of the rarest, the progress and the keys. */
export function Dashboard({ view, size, host, chosen, onChoose, onPlay }: Props) {
  const { tally } = view;
  const { isAscii } = useContext(DisplayStyleContext);
  const { columns } = size;
  const rows = rowsAboveBars(size, false);
  const grid = cardGridIn({ columns, rows: rows - Math.floor(rows * COMMON_SHARE) }, isAscii);
  const commonRows = rows - grid.size.rows;

  const commonestFirst = useMemo(() => rankedCensus(tally), [tally]);
  const rarestFirst = withShipsInView(commonestFirst.toReversed(), grid.across * grid.down);
  const index = Math.max(
    rarestFirst.findIndex(({ apgcode }) => apgcode === chosen),
    0,
  );
  const soup = rarestFirst.at(index)?.samples[0];

  useEffect(() => host.trackHover(false), [host]);
  useInput((input, key) => {
    if (key.ctrl && input === 'c') return host.quit('interrupt');
    if (key.ctrl && input === 'z') return host.suspend();
    if (input === 'q') return host.quit('quit');
    const step =
      Number(key.rightArrow) -
      Number(key.leftArrow) +
      grid.across * (Number(key.downArrow) - Number(key.upArrow));
    if (soup === undefined || (step === 0 && !key.return)) return;
    onChoose((rarestFirst[index + step] ?? rarestFirst[index]).apgcode);
    if (key.return) onPlay(soup);
  });

  return (
    <Box flexDirection="column">
      {commonRows > 0 && <CommonObjects census={commonestFirst} size={{ columns, rows: commonRows }} />}
      {grid.size.rows > 0 && (
        <RareObjects census={rarestFirst} rule={tally.rule} chosen={index} grid={grid} />
      )}
      <ProgressBar view={view} width={columns} />
      {size.rows > 1 && (
        <Bar
          kind="hintLine"
          spans={hints(view, soup === undefined ? undefined : tally.root + soup)}
          width={columns}
        />
      )}
    </Box>
  );
}

function hints({ status }: SearchView, id: string | undefined): Span[] {
  const stop = [accent('q'), muted(status === 'searching' ? ' stop' : ' quit')];
  return id === undefined
    ? stop
    : [...stop, accent('  arrows'), muted(' choose'), accent('  Enter'), muted(` play ${id}`)];
}
