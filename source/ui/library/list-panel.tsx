import { Box } from 'ink';
import { createContext, memo, useContext } from 'react';
import { DisplayStyleContext } from '../components/display-style';
import { LiveLines } from '../components/live-line';
import { interiorOf, Panel, type PanelSize } from '../components/panel';
import { accent, muted, paddedTo, type Span } from '../components/spans';
import { fieldSpans, textOf } from '../components/text-field';
import type { Session } from '../session/session';
import { ItemDetail } from './item-detail';
import { firstShown, itemsOf, type ListItem } from './lists';
import type { ListMode } from './state';

interface Props {
  readonly mode: ListMode;
  readonly size: PanelSize;
  readonly session: Session;
}

const NAME_WIDTH = 26;
const SEARCH_LABEL = 'Search: ';

/** The list with a note beside each name, and where that would leave no room for a preview, without. */
const LIST_WIDTH = { wide: 38, narrow: 20 };
const MIN_DETAIL_WIDTH = { wide: 24, narrow: 12 };
const MAX_DETAIL_WIDTH = 96;
const GAP = 2;

const PLACEHOLDERS = {
  library: 'type a name or a kind',
  folder: 'type part of a name',
  rules: 'a name, or such as B36/S23',
};

/** Keys change the list by way of this, so that Ink need not lay the panel out again for each. */
const ListContext = createContext<ListMode | undefined>(undefined);

/** Patterns, files or rules: a list to search, and the selected one playing beside it. */
export function ListPanel({ mode, ...rest }: Props) {
  const title = mode.kind === 'folder' ? mode.path : mode.kind === 'rules' ? 'Rule' : 'Patterns';
  return (
    <ListContext value={mode}>
      <Layout title={title} {...rest} />
    </ListContext>
  );
}

const Layout = memo(function Layout({
  title,
  size,
  session,
}: Omit<Props, 'mode'> & { readonly title: string }) {
  const { columns, rows } = interiorOf(size);
  const layout = columns >= LIST_WIDTH.wide + MIN_DETAIL_WIDTH.wide ? 'wide' : 'narrow';
  const width = Math.min(LIST_WIDTH[layout], columns);
  const detailWidth = Math.min(columns - width - GAP, MAX_DETAIL_WIDTH);
  return (
    <Panel title={title} size={size}>
      <Box columnGap={GAP} height={rows}>
        <Box flexDirection="column" width={width} flexShrink={0}>
          <Rows columns={width} rows={rows} />
        </Box>
        {detailWidth >= MIN_DETAIL_WIDTH.narrow && (
          <Box flexDirection="column" width={detailWidth}>
            <Selected session={session} columns={detailWidth} rows={rows} />
          </Box>
        )}
      </Box>
    </Panel>
  );
});

/** The search field, and under it the rows round the selected one. */
function Rows({ columns, rows }: PanelSize) {
  const mode = useContext(ListContext);
  const { isAscii } = useContext(DisplayStyleContext);
  if (!mode) return null;
  const { kind, field, selected } = mode;
  const items = itemsOf(mode);
  const search = [
    accent(SEARCH_LABEL),
    ...fieldSpans(field, columns - SEARCH_LABEL.length),
    muted(textOf(field) ? '' : PLACEHOLDERS[kind]),
  ];
  const spansOf = (item: ListItem): Span[] => {
    const isSelected = item === items[selected];
    const note = columns === LIST_WIDTH.wide ? item.note : '';
    const text = paddedTo(note ? NAME_WIDTH : columns, `${isSelected ? '›' : ' '} ${item.name}`, isAscii);
    return [isSelected ? accent(text) : { text }, muted(` ${note}`)];
  };
  const first = firstShown(selected, items.length, rows - 1);
  const found =
    items.length > 0 ? items.slice(first, first + rows - 1).map(spansOf) : [[muted('  Nothing matches.')]];
  return <LiveLines lines={[search, ...found]} width={columns} rows={rows} />;
}

function Selected(props: PanelSize & { readonly session: Session }) {
  const mode = useContext(ListContext);
  const item = mode && itemsOf(mode)[mode.selected];
  return item && <ItemDetail item={item} {...props} />;
}
