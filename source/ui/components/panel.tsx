import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactNode, useContext, useLayoutEffect, useRef, useState } from 'react';
import { DisplayStyleContext } from './display-style';
import { LiveLine } from './live-line';
import { muted, type Span, shortenedTo, shown, strong, widthOf } from './spans';

/** The room that a panel is given. */
export interface PanelSize {
  readonly columns: number;
  readonly rows: number;
}

/** A panel whose content may be taller than it is. */
export interface Scrolling {
  readonly size: PanelSize;
  /** How many rows of the content are hidden above. */
  readonly scroll?: number;
  /** Called when `scroll` is past the end of the content, with the most that it can be. */
  readonly onOverscroll?: (most: number) => void;
}

interface Props extends Scrolling {
  readonly title: string;
  readonly children: ReactNode;
}

const PADDING = 2;
const MIN_NOTED_WIDTH = 30;

/** The room inside a panel. */
export function interiorOf({ columns, rows }: PanelSize): PanelSize {
  return { columns: Math.max(columns - 2 * PADDING, 1), rows: Math.max(rows - 1, 0) };
}

interface TitleRuleProps {
  readonly title: string;
  readonly more: string;
  readonly width: number;
}

/** The line along the top, which says which ways there is more to see. */
function TitleRule({ title, more, width }: TitleRuleProps) {
  const { isAscii } = useContext(DisplayStyleContext);
  const note = more && width >= MIN_NOTED_WIDTH ? shown(` ${more} for more `, isAscii) : '';
  const heading = shortenedTo(width - note.length - 2, ` ${title} `, isAscii);
  const length = Math.max(width - widthOf([{ text: heading + note }], isAscii) - 2, 0);
  const edge = (count: number): Span => ({ text: '─'.repeat(count), role: 'edge' });
  return <LiveLine spans={[edge(1), strong(heading), edge(length), muted(note), edge(1)]} width={width} />;
}

/** A titled area below the grid, exactly as tall as it is told to be. */
export function Panel({ title, size, scroll = 0, onOverscroll, children }: Props) {
  const content = useRef<DOMElement>(null);
  const { rows } = interiorOf(size);
  const [maxScroll, setMaxScroll] = useState(0);
  useLayoutEffect(() => {
    const most = content.current ? Math.max(measureElement(content.current).height - rows, 0) : 0;
    setMaxScroll(most);
    if (scroll > most) onOverscroll?.(most);
  });

  const more = [scroll > 0 && '↑', scroll < maxScroll && '↓'].filter(Boolean).join(' ');
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} flexShrink={0}>
      <TitleRule title={title} more={more} width={size.columns} />
      {rows > 0 && size.columns > 2 * PADDING && (
        <Box flexDirection="column" height={rows} paddingX={PADDING} overflowY="hidden">
          <Box ref={content} flexDirection="column" flexShrink={0} marginTop={-scroll}>
            {children}
          </Box>
        </Box>
      )}
    </Box>
  );
}
