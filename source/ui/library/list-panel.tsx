import { Box } from 'ink';
import { memo, useMemo } from 'react';
import type { Files } from '../host';
import { Label } from '../shared/label';
import { interiorOf, Panel, type PanelSize } from '../shared/panel';
import { SearchField } from '../shared/text-field';
import { ItemDetail } from './item-detail';
import { firstShown, itemsOf, type ListItem } from './lists';
import type { ListMode } from './state';

interface Props {
  readonly mode: ListMode;
  readonly size: PanelSize;
  readonly files: Files;
}

const NAME_WIDTH = 24;

/** The list with a note beside each name, and where that would leave no room for a preview, without. */
const LIST_WIDTH = { wide: 38, narrow: 20 };
const MIN_DETAIL_WIDTH = { wide: 24, narrow: 12 };
const MAX_DETAIL_WIDTH = 96;

const PLACEHOLDERS = {
  library: 'type a name or a kind',
  folder: 'type part of a name',
  rules: 'a name, or such as B36/S23',
};

interface ItemRowProps {
  readonly item: ListItem;
  readonly isSelected: boolean;
  readonly width: number;
}

function ItemRow({ item, isSelected, width }: ItemRowProps) {
  const note = width === LIST_WIDTH.wide ? item.note : '';
  const nameWidth = note ? NAME_WIDTH + 2 : width;
  return (
    <Box>
      <Box width={nameWidth}>
        <Label tone={isSelected ? 'accent' : 'text'} bold={isSelected} maxWidth={nameWidth}>
          {`${isSelected ? '›' : ' '} ${item.name}`}
        </Label>
      </Box>
      <Label tone="muted" maxWidth={width - nameWidth}>
        {note && ` ${note}`}
      </Label>
    </Box>
  );
}

/** Patterns, files or rules: a list to search, and the selected one playing beside it. */
export const ListPanel = memo(function ListPanel({ mode, size, files }: Props) {
  const { columns, rows } = interiorOf(size);
  const items = useMemo(() => itemsOf(mode), [mode]);
  const layout = columns >= LIST_WIDTH.wide + MIN_DETAIL_WIDTH.wide ? 'wide' : 'narrow';
  const width = Math.min(LIST_WIDTH[layout], columns);
  const detailWidth = Math.min(columns - width - 2, MAX_DETAIL_WIDTH);
  const listRows = Math.max(rows - 1, 0);
  const first = firstShown(mode.selected, items.length, listRows);
  const selected: ListItem | undefined = items[mode.selected];
  const title = mode.kind === 'folder' ? mode.path : mode.kind === 'rules' ? 'Rule' : 'Patterns';

  return (
    <Panel title={title} size={size}>
      <Box>
        <Box flexDirection="column" width={width} flexShrink={0}>
          <SearchField field={mode.field} placeholder={PLACEHOLDERS[mode.kind]} width={width} />
          {items.length === 0 && <Label tone="muted">{'  Nothing matches.'}</Label>}
          {items.slice(first, first + listRows).map((item) => (
            <ItemRow key={keyOf(item)} item={item} isSelected={item === selected} width={width} />
          ))}
        </Box>
        {selected && detailWidth >= MIN_DETAIL_WIDTH.narrow && (
          <ItemDetail key={keyOf(selected)} item={selected} files={files} columns={detailWidth} rows={rows} />
        )}
      </Box>
    </Panel>
  );
});

function keyOf(item: ListItem): string {
  return 'file' in item ? `file ${item.file.path}` : item.name;
}
