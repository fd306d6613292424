// Lines that may change with every frame.
import { useContext } from 'react';
import { DisplayStyleContext } from './display-style';
import { Painted, Verbatim } from './painted';
import { type Span, styled } from './spans';

interface Props {
  readonly spans: readonly Span[];
  /** Whatever is wider is cut short. */
  readonly width: number;
}

/** A line of a panel. */
export function LiveLine({ spans, width }: Props) {
  const { text, isAscii } = useContext(DisplayStyleContext);
  const line = styled(spans, width, text.panel, isAscii);
  return <Verbatim text={line || ' '} width={width} />;
}

/** A line that has its row to itself, so that it can go round Ink. It starts one column in. */
export function Bar({ spans, width, kind }: Props & { readonly kind: 'statusBar' | 'hintLine' }) {
  const { text, isAscii } = useContext(DisplayStyleContext);
  const line = styled([{ text: ' ' }, ...spans], width, text[kind], isAscii);
  return (
    <Painted band={line}>
      <Verbatim text={line} width={width} />
    </Painted>
  );
}
