// Lines that may change with every frame.
import { useContext } from 'react';
import { DisplayStyleContext } from './display-style';
import { PaintedLine } from './painted';
import { type Span, styled } from './spans';

interface Props {
  readonly spans: readonly Span[];
  /** Whatever is wider is cut short. */
  readonly width: number;
}

interface LinesProps {
  readonly lines: readonly (readonly Span[])[];
  readonly width: number;
  readonly rows?: number;
}

/** A line of a panel. */
export function LiveLine({ spans, width }: Props) {
  const { text, isAscii } = useContext(DisplayStyleContext);
  return <PaintedLine text={styled(spans, width, text.panel, isAscii)} width={width} />;
}

/** Lines of a panel, for a column. With `rows`, there are always that many, so that the layout stays as it is. */
export function LiveLines({ lines, width, rows = lines.length }: LinesProps) {
  const numbers = Array.from({ length: rows }, (_, row) => row);
  return numbers.map((row) => <LiveLine key={row} spans={lines[row] ?? []} width={width} />);
}

/** A line across the window. It starts one column in. */
export function Bar({ spans, width, kind }: Props & { readonly kind: 'statusBar' | 'hintLine' }) {
  const { text, isAscii } = useContext(DisplayStyleContext);
  return <PaintedLine text={styled([{ text: ' ' }, ...spans], width, text[kind], isAscii)} width={width} />;
}
