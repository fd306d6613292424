import { useContext } from 'react';
import { LookContext } from '../look';
import { type Span, styled } from '../spans';
import { Verbatim } from './verbatim';

interface Props {
  readonly spans: readonly Span[];
  /** Whatever is wider is cut short. */
  readonly width: number;
}

/** One line of styled text. */
export function Line({ spans, width }: Props) {
  const text = styled(spans, width, useContext(LookContext));
  return <Verbatim text={() => text || ' '} width={width} />;
}
