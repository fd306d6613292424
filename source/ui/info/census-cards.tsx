import { Box } from 'ink';
import { memo, useContext } from 'react';
import { type CensusEntry, describeEntry } from '../../analysis/census';
import { DisplayStyleContext } from '../components/display-style';
import { Label } from '../components/label';
import { Thumbnail } from '../components/thumbnail';

interface Props {
  readonly census: readonly CensusEntry[];
  readonly width: number;
}

const CARD_WIDTH = 25;
const THUMBNAIL_COLUMNS = 8;
const CAPTION_WIDTH = CARD_WIDTH - THUMBNAIL_COLUMNS - 2;
const MAX_CARDS = 48;

/** Each kind of object, with a thumbnail where there is room for one. */
export const CensusCards = memo(function CensusCards({ census, width }: Props) {
  const rows = useContext(DisplayStyleContext).isAscii ? 5 : 3;
  const hasThumbnails = width >= CARD_WIDTH;
  return (
    <>
      <Box width={width} flexWrap="wrap">
        {census.slice(0, MAX_CARDS).map((entry) => (
          <Box
            key={entry.apgcode}
            width={hasThumbnails ? CARD_WIDTH : width}
            alignItems="center"
            columnGap={1}
          >
            {hasThumbnails && <Thumbnail cells={entry.cells} columns={THUMBNAIL_COLUMNS} rows={rows} />}
            <Box width={hasThumbnails ? CAPTION_WIDTH : width}>
              <Label maxWidth={2 * CAPTION_WIDTH}>{describeEntry(entry)}</Label>
            </Box>
          </Box>
        ))}
      </Box>
      {census.length > MAX_CARDS && (
        <Label tone="muted">{`and ${census.length - MAX_CARDS} rarer kinds`}</Label>
      )}
    </>
  );
});
