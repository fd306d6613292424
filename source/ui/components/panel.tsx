import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { INK } from '../../render/palette';
import { strong } from '../spans';
import { Line } from './line';

/** The room that a panel is given. */
export interface PanelSize {
  readonly columns: number;
  readonly rows: number;
}

interface Props {
  readonly title: string;
  readonly size: PanelSize;
  /** How many rows of the content are hidden above. */
  readonly scroll?: number;
  /** Called when `scroll` is past the end of the content, with the most that it can be. */
  readonly onOverscroll?: (most: number) => void;
  readonly children: ReactNode;
}

const PADDING = 2;

/** The room inside a panel. */
export function interiorOf({ columns, rows }: PanelSize): PanelSize {
  return { columns: Math.max(columns - 2 * PADDING, 1), rows: Math.max(rows - 1, 0) };
}

/** A titled area below the grid, exactly as tall as it is told to be. */
export function Panel({ title, size, scroll = 0, onOverscroll, children }: Props) {
  const content = useRef<DOMElement>(null);
  const { rows } = interiorOf(size);
  useLayoutEffect(() => {
    const most = content.current ? Math.max(measureElement(content.current).height - rows, 0) : 0;
    if (scroll > most) onOverscroll?.(most);
  });

  const rule = (length: number) => ({ text: '─'.repeat(Math.max(length, 0)), ink: INK.edge });
  return (
    <Box flexDirection="column" height={size.rows} flexShrink={0}>
      <Line
        spans={[rule(1), strong(` ${title} `), rule(size.columns - title.length - 3)]}
        width={size.columns}
      />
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
