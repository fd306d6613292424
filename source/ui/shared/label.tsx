import { Box, Text } from 'ink';
import { useContext } from 'react';
import wrapAnsi from 'wrap-ansi';
import { hexOf, type TerminalColor } from '../../view/color';
import { DisplayStyleContext } from './display-style';
import { type Span, shortenedTo, shown } from './spans';

interface Props {
  readonly children: string;
  readonly tone?: Span['role'];
  readonly bold?: boolean;
  readonly inverse?: boolean;
  /** Text that is wider is cut short. Without this it wraps. */
  readonly maxWidth?: number;
}

const BASIC_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

function inkColorOf(color: TerminalColor | undefined): string | undefined {
  if (typeof color !== 'number') return color && hexOf(color);
  return color < 16 ? BASIC_NAMES[color % 8] + (color < 8 ? '' : 'Bright') : `ansi256(${color})`;
}

/** `<Text>` in the theme's colours, which shows no control character, and only ASCII where it must. */
export function Label({ children, tone = 'text', bold, inverse, maxWidth }: Props) {
  const { text, isAscii } = useContext(DisplayStyleContext);
  return (
    <Text color={inkColorOf(text.panel[tone])} bold={bold} inverse={inverse}>
      {maxWidth === undefined ? shown(children, isAscii) : shortenedTo(maxWidth, children, isAscii)}
    </Text>
  );
}

interface ParagraphProps extends Pick<Props, 'children' | 'tone'> {
  readonly width: number;
  /** Text that needs more is cut short. */
  readonly maxRows?: number;
}

/** A file may give megabytes for one comment. */
const MAX_PARAGRAPH_LENGTH = 1000;

/** Text that wraps. Left to Ink, a line that follows a full one would begin with a space. */
export function Paragraph({ children, tone, width, maxRows = Infinity }: ParagraphProps) {
  const text = shown(children.slice(0, MAX_PARAGRAPH_LENGTH), useContext(DisplayStyleContext).isAscii);
  const lines = wrapAnsi(text, width, { hard: true }).split('\n');
  if (lines.length > maxRows) lines.push(lines.splice(Math.max(maxRows - 1, 0)).join(' '));
  return (
    <Box flexDirection="column" flexShrink={0}>
      {[...lines.entries()].map(([row, line]) => (
        <Label key={row} tone={tone} maxWidth={width}>
          {line || ' '}
        </Label>
      ))}
    </Box>
  );
}
