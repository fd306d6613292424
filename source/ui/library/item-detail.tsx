import { Box } from 'ink';
import { useCallback, useContext, useMemo, useState } from 'react';
import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { dimensions } from '../../base/numerals';
import type { Task } from '../../base/task';
import { RULE_CATALOG } from '../../rules/names';
import { soupStart } from '../../timeline/soup-start';
import { patternStart, type Start } from '../../timeline/start';
import type { Viewport } from '../../view/camera';
import { renderText } from '../../view/render';
import type { Files } from '../host';
import { soupSizeIn } from '../layout';
import { DisplayStyleContext, usePalette } from '../shared/display-style';
import { TextGrid } from '../shared/grid';
import { Label, Paragraph } from '../shared/label';
import type { PanelSize } from '../shared/panel';
import { builtIn, type ListItem } from './lists';
import { usePreview } from './use-preview';

interface Props extends PanelSize {
  readonly item: ListItem;
  readonly files: Files;
}

/** The name, a line on where it comes from, and three of description. */
const CAPTION_ROWS = 5;

const MAX_PREVIEWED_BYTES = 4 * MEBIBYTE;
const PREVIEW_SEED = 1;

/** A rule is shown by the soup that suits it, on a torus that fills the preview. */
function* startOf(item: ListItem, files: Files, viewport: Viewport): Task<Start> {
  if ('entry' in item) return patternStart(builtIn(item.entry));
  if ('file' in item) {
    if (item.file.isFolder) throw new LifeError('A folder. Enter lists it.');
    return patternStart(yield* files.open(item.file.path, MAX_PREVIEWED_BYTES));
  }
  const { rule } = files.parseRule(item.rule);
  const size = soupSizeIn(viewport);
  return yield* soupStart({ ...size, seed: PREVIEW_SEED }, rule, { kind: 'torus', ...size });
}

function captionOf(
  item: ListItem,
  start: Start | undefined,
): { title: string; origin: string; description: string } {
  if ('entry' in item) {
    const { name, finder, group, description } = item.entry;
    return { title: name, origin: finder ? `Found by ${finder}` : group, description };
  }
  if (!start) return { title: item.name, origin: '', description: '' };
  const { rule, board } = start.snapshot;
  if ('rule' in item) {
    const known = RULE_CATALOG.find((entry) => entry.rule === rule.name);
    return {
      title: known?.name ?? item.name,
      origin: known?.description ?? rule.name,
      description: rule.describe(),
    };
  }
  const { name = item.name, author, comments = [] } = start.credits;
  const origin = [author, dimensions(board.bounds() ?? { width: 0, height: 0 }), rule.name]
    .filter(Boolean)
    .join(', ');
  return { title: name, origin, description: comments.slice(0, 8).join(' ') };
}

/** The selected row of a list, playing. Only this one is ever loaded. Mount it anew for another row. */
export function ItemDetail({ item: given, files, columns, rows }: Props) {
  // The list makes new objects for its rows as the search changes.
  const [item] = useState(given);
  const { isAscii, smallGraphics: graphics } = useContext(DisplayStyleContext);
  const viewport = useMemo(
    () => ({ columns, rows: Math.max(rows - CAPTION_ROWS, 0), graphics }),
    [columns, rows, graphics],
  );
  const load = useCallback(() => startOf(item, files, viewport), [item, files, viewport]);
  const { start, dots, zoom = 0, error } = usePreview(load, viewport);
  const palette = usePalette(start?.snapshot.rule);
  const { title, origin, description } = captionOf(item, start);
  const isFolder = 'file' in item && item.file.isFolder;

  return (
    <Box flexDirection="column" marginLeft={2} width={columns}>
      <Box flexDirection="column" height={error ? rows : CAPTION_ROWS} overflowY="hidden">
        <Box flexDirection="column" flexShrink={0}>
          <Label bold maxWidth={columns}>
            {title}
          </Label>
          <Label tone="muted" maxWidth={columns}>
            {origin || ' '}
          </Label>
          <Paragraph
            tone={error && !isFolder ? 'error' : 'text'}
            width={columns}
            maxRows={(error ? rows : CAPTION_ROWS) - 2}
          >
            {error ?? description}
          </Paragraph>
        </Box>
      </Box>
      {dots && <TextGrid buffer={renderText(dots, { zoom, viewport, palette, isAscii })} />}
    </Box>
  );
}
