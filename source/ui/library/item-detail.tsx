import { memo, useCallback, useContext, useMemo } from 'react';
import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { dimensions } from '../../base/numerals';
import type { Task } from '../../base/task';
import { entryOfRule } from '../../rules/names';
import { patternStart, type Start } from '../../timeline/start';
import type { Viewport } from '../../view/camera';
import { renderText } from '../../view/render';
import { blankBuffer } from '../../view/text-buffer';
import { DisplayStyleContext, usePalette } from '../components/display-style';
import { TextGrid } from '../components/grid';
import { LiveLines } from '../components/live-line';
import type { PanelSize } from '../components/panel';
import { muted, type Span, strong, wrapped } from '../components/spans';
import { soupSizeIn } from '../layout';
import type { Session } from '../session/session';
import { builtIn, type ListItem, sowsAnew } from './lists';
import { startUnder } from './rules';
import { type Previewed, usePreview } from './use-preview';

interface Props extends PanelSize {
  readonly item: ListItem;
  readonly session: Session;
}

/** The name, where it comes from, and a description. */
const CAPTION_ROWS = 5;

const MAX_PREVIEWED_BYTES = 4 * MEBIBYTE;

function* startOf(item: ListItem, session: Session, viewport: Viewport): Task<Previewed> {
  if ('entry' in item) return patternStart(builtIn(item.entry));
  if ('rule' in item) return yield* startUnder(session, item, soupSizeIn(viewport));
  if (item.file.isFolder) throw new LifeError('A folder. Enter lists it.');
  return patternStart(yield* session.host.files.open(item.file.path, MAX_PREVIEWED_BYTES));
}

function captionOf(item: ListItem, start?: Start): { title: Span[]; origin: string; description?: string } {
  if ('entry' in item) {
    const { name, finder, group, description } = item.entry;
    return { title: [strong(name)], origin: finder ? `Found by ${finder}` : group, description };
  }
  if ('rule' in item) {
    const rule = start?.snapshot.rule;
    const text = rule?.name ?? item.rule;
    const known = entryOfRule(text);
    return {
      title: [
        strong(known?.name ?? item.name),
        muted(sowsAnew(item) ? ' on a fresh soup' : ' on this world'),
      ],
      origin: known?.description ?? text,
      description: rule?.describe(),
    };
  }
  if (!start) return { title: [strong(item.name)], origin: '' };
  const { rule, board } = start.snapshot;
  const { name = item.name, author, comments = [] } = start.credits;
  const origin = [author, dimensions(board.bounds() ?? { width: 0, height: 0 }), rule.name]
    .filter(Boolean)
    .join(', ');
  return { title: [strong(name)], origin, description: comments.slice(0, 8).join(' ') };
}

/** The list makes new objects for its rows as it changes, which should not start a preview again. */
function isSameDetail(a: Props, b: Props): boolean {
  const keyOf = ({ item }: Props) => ('file' in item ? `file ${item.file.path}` : item.name);
  return keyOf(a) === keyOf(b) && a.columns === b.columns && a.rows === b.rows;
}

/** The selected row of a list, playing. Only this one is ever loaded. */
export const ItemDetail = memo(function ItemDetail({ item, session, columns, rows }: Props) {
  const { isAscii, smallGraphics: graphics } = useContext(DisplayStyleContext);
  const viewport = useMemo(
    () => ({ columns, rows: Math.max(rows - CAPTION_ROWS, 0), graphics }),
    [columns, rows, graphics],
  );
  const load = useCallback(() => startOf(item, session, viewport), [item, session, viewport]);
  const { start, dots, zoom = 0, error } = usePreview(load, viewport);
  const palette = usePalette(start?.snapshot.rule);
  const captionRows = error ? rows : rows - viewport.rows;
  const caption = useMemo(() => {
    const { title, origin, description = '' } = captionOf(item, start);
    const isFault = error && !('file' in item && item.file.isFolder);
    const text: Span = { text: error ?? description, role: isFault ? 'error' : 'text' };
    const heading = [title, ...wrapped(muted(origin), columns, isAscii, 2)];
    const lines = [...heading, ...wrapped(text, columns, isAscii, captionRows - heading.length)];
    return <LiveLines lines={lines} width={columns} rows={captionRows} />;
  }, [item, start, error, columns, captionRows, isAscii]);

  const picture = dots
    ? renderText(dots, { zoom, viewport, palette, isAscii })
    : blankBuffer(viewport, palette);
  return (
    <>
      {caption}
      {!error && <TextGrid buffer={picture} />}
    </>
  );
}, isSameDetail);
