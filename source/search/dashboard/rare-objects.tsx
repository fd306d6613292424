import { Box } from 'ink';
import { useMemo } from 'react';
import { withCommas } from '../../base/numerals';
import { Label } from '../../ui/components/label';
import { LiveLine } from '../../ui/components/live-line';
import { interiorOf, Panel, type PanelSize } from '../../ui/components/panel';
import { muted } from '../../ui/components/spans';
import { Thumbnail } from '../../ui/components/thumbnail';
import { cellsOfCode } from '../tally/codes';
import type { TallyEntry } from '../tally/tally';
import { kindInWords } from './object-kinds';

const CARD_WIDTH = 19;
const CARD_GAP = 2;
const CAPTION_ROWS = 3;

/** How cards are laid out, and the size of the panel that just holds them. */
interface CardGrid {
  readonly size: PanelSize;
  readonly across: number;
  readonly down: number;
  readonly cardWidth: number;
  readonly pictureRows: number;
}

export function cardGridIn(room: PanelSize, isAscii: boolean): CardGrid {
  const { columns, rows } = interiorOf(room);
  const pictureRows = Math.max(Math.min(isAscii ? 8 : 5, rows - CAPTION_ROWS), 0);
  const down = Math.floor(rows / (pictureRows + CAPTION_ROWS));
  const across = Math.max(Math.floor(columns / CARD_WIDTH), 1);
  const size = { columns: room.columns, rows: down > 0 ? 1 + down * (pictureRows + CAPTION_ROWS) : 0 };
  return { size, across, down, cardWidth: Math.floor(columns / across), pictureRows };
}

interface Props {
  /** The rarest first. */
  readonly census: readonly TallyEntry[];
  readonly rule: string;
  readonly chosen: number;
  readonly grid: CardGrid;
}

/** The page of cards that holds the chosen object. */
export function RareObjects({ census, rule, chosen, grid }: Props) {
  const perPage = grid.across * grid.down;
  const first = chosen - (chosen % perPage);
  const page = census.slice(first, first + perPage);
  return (
    <Panel title={first === 0 ? 'Rarest' : `Rarest, from number ${first + 1}`} size={grid.size}>
      <Box flexWrap="wrap">
        {page.map((entry, index) => (
          <Card
            key={entry.apgcode}
            entry={entry}
            rule={rule}
            isChosen={first + index === chosen}
            grid={grid}
          />
        ))}
      </Box>
      {page.length === 0 && <Label tone="muted">Nothing has been found yet.</Label>}
    </Panel>
  );
}

interface CardProps extends Pick<Props, 'rule' | 'grid'> {
  readonly entry: TallyEntry;
  readonly isChosen: boolean;
}

function Card({ entry, rule, isChosen, grid }: CardProps) {
  const { apgcode, name, count } = entry;
  const cells = useMemo(() => cellsOfCode(apgcode), [apgcode]);
  const kinds = useMemo(() => kindInWords(apgcode, rule), [apgcode, rule]);
  const times = count === 1 ? 'once' : `${withCommas(count)} times`;
  const width = Math.max(grid.cardWidth - CARD_GAP, 1);
  return (
    <Box
      flexDirection="column"
      width={grid.cardWidth}
      paddingRight={grid.cardWidth - width}
      alignItems="center"
    >
      <Box height={grid.pictureRows} alignItems="center" overflowY="hidden">
        {cells && grid.pictureRows > 0 && <Thumbnail cells={cells} columns={width} rows={grid.pictureRows} />}
        {!cells && (
          <Label tone="muted" maxWidth={width}>
            {apgcode.startsWith('yl') ? 'grows for ever' : 'no picture'}
          </Label>
        )}
      </Box>
      <Label tone={isChosen ? 'accent' : 'text'} inverse={isChosen} maxWidth={width}>
        {name ?? apgcode}
      </Label>
      <Label maxWidth={width}>{kinds.find((kind) => kind.length <= width) ?? kinds.at(-1) ?? ' '}</Label>
      <LiveLine spans={[muted(times)]} width={Math.min(times.length, width)} />
    </Box>
  );
}
