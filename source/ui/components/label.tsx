import { Box, Text } from 'ink';
import { useContext } from 'react';
import { hexOf, type TerminalColor } from '../../view/color';
import { DisplayStyleContext } from './display-style';
import { LiveLines } from './live-line';
import { type Span, shortenedTo, shown, wrapped } from './spans';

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
}

/** Text that wraps. Left to Ink, a line that follows a full one would begin with a space. */
export function Paragraph({ children, tone, width }: ParagraphProps) {
  const { isAscii } = useContext(DisplayStyleContext);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <LiveLines lines={wrapped({ text: children, role: tone }, width, isAscii)} width={width} />
    </Box>
  );
}
