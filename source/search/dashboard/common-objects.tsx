import { useContext } from 'react';
import { withCommas } from '../../base/numerals';
import { DisplayStyleContext } from '../../ui/components/display-style';
import { LiveLine } from '../../ui/components/live-line';
import { interiorOf, Panel, type PanelSize } from '../../ui/components/panel';
import { muted, shortenedTo } from '../../ui/components/spans';
import type { TallyEntry } from '../tally/tally';

interface Props {
  /** The commonest first. */
  readonly census: readonly TallyEntry[];
  readonly size: PanelSize;
}

const NAME_WIDTH = 20;
const MAX_BAR_WIDTH = 60;

/** As many of the commonest objects as there are rows for, each with its count, its share and a bar. */
export function CommonObjects({ census, size }: Props) {
  const { columns, rows } = interiorOf(size);
  const { isAscii } = useContext(DisplayStyleContext);
  const total = census.reduce((sum, { count }) => sum + count, 0);
  const most = census.at(0)?.count ?? 0;
  return (
    <Panel title="Commonest" size={size}>
      {census.slice(0, rows).map(({ apgcode, name, count }) => {
        const label = shortenedTo(NAME_WIDTH - 1, name ?? apgcode, isAscii).padEnd(NAME_WIDTH);
        const figure = withCommas(count).padStart(withCommas(most).length);
        const share = `${((100 * count) / total).toFixed(1).padStart(7)}%  `;
        const room = Math.min(Math.max(columns - (label + figure + share).length, 0), MAX_BAR_WIDTH);
        const bar = '█'.repeat(Math.round((room * count) / most));
        const spans = [{ text: label + figure }, muted(share), { text: bar, role: 'edge' } as const];
        return <LiveLine key={apgcode} spans={spans} width={columns} />;
      })}
    </Panel>
  );
}
